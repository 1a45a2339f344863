import { BOX_TEXT } from './boxes.js';
import { ROLES, armies, diceCovered, inWords, number, quoted, OF_ROLES } from './wording.js';
import { capitalize } from '../formats.js';
import type { BoxId } from '../../rules/edition.js';
import type { LegalRoute } from '../../rules/check.js';
import { opponentOf, type Armies, type BySide, type Side } from '../../rules/side.js';

type Roll = BySide<readonly number[]> & { readonly armies: BySide<number | null> };

import type { Language } from '../language.js';
import { LANGUAGES_CALLED } from './shell.js';

const unbroken = (words: string) => words.replaceAll(' ', '\u00a0');
const listed = (faces: readonly number[]) => unbroken(faces.join(', ')) || 'nessuno';
const holding = (count: number | null) => (count === null ? '' : ` (${unbroken(armies(count))})`);

export const askText = {
  common: 'Discussioni frequenti',
  tooLong: (limit: number) =>
    `Sono più di ${number(limit)} caratteri. Lascia solo la domanda o il lancio.`,
  notCovered: 'Su questo non abbiamo una regola',
  covered:
    'Prova con altre parole, con un lancio come 6 4 1 contro 6 2 o con un argomento qui sotto.',
  whichOne: 'Che cosa intendevi?',
  whoAttacked: 'Chi ha attaccato?',
  whichBattle: 'Di quale battaglia speciale si tratta?',
  isThisIt: 'Intendevi questo?',
  noneOfThese: 'Nessuna di queste. Mostra tutte le regole',
  correct: 'Correggi i numeri',
  whatWasIt: 'Quali sono i numeri giusti?',
  kind: 'Che cosa indicano i numeri',
  kinds: { roll: 'Dadi usciti', battle: 'Armate', dice: 'Numero di dadi' },
  field: (kind: 'roll' | 'battle' | 'dice', side: Side) =>
    `${kind === 'battle' ? 'Armate' : 'Dadi'} ${OF_ROLES[side]}`,
  limit: 'Fermati quando l’attaccante scende a',
  fieldsWanted: {
    roll: 'Scrivi i numeri usciti a ciascuno, per esempio 6 4 1 e 6 2.',
    battle:
      'Scrivi un numero intero per l’attaccante e uno per ogni territorio attaccato. Il limite si può indicare solo se il territorio è uno.',
    dice: 'Scrivi quanti dadi lancia ciascuno, per esempio 3 e 2.',
  },
  submit: { roll: 'Risolvi il lancio', battle: 'Vedi le probabilità', dice: 'Vedi le probabilità' },
  otherLanguage: 'So leggere solo l’inglese, il tedesco e l’italiano.',
  askAgain: 'Chiedi in una di queste lingue, o scegli un argomento qui sotto.',
  looksLike: (language: Language) => `Sembra scritto in ${LANGUAGES_CALLED[language]}.`,
  swap: 'Inverti',
  swapSides: 'Inverti i ruoli',
  halfRoll: (side: Side, faces: readonly number[]) =>
    faces.length === 0
      ? `Ora aggiungi il numero ${OF_ROLES[opponentOf(side)]}, per esempio 10 contro 7.`
      : `${capitalize(ROLES[side])} ha fatto ${faces.join(', ')}. Ora aggiungi i dadi ${OF_ROLES[opponentOf(side)]}, per esempio ${side === 'attacker' ? '6 4 1 contro 6 2' : 'difensore 6 2, attaccante 6 4 1'}.`,
  notWhole: (typed: string) =>
    `${quoted(typed)} non è né la faccia di un dado né un numero di armate. In entrambi i casi serve un numero intero, da 1 in su.`,
  forBox: (box: BoxId) => `Questa risposta vale per ${BOX_TEXT[box].called}`,
  forClassic: 'Questa risposta vale per il Risk classico, come hai chiesto',
  myBox: 'È la mia edizione',
  whichRisiko:
    'Risiko è il nome di Risk in Germania. Il RisiKo! italiano ha altre regole: se hai carrarmati e bandierine, scegli quell’edizione.',
  mostDice: ({ attacker, defender }: BySide<number>) =>
    `L’attaccante può lanciare fino a ${inWords(attacker)} dadi, il difensore fino a ${inWords(defender)}.`,
  openRoll: 'Apri questo lancio',
  openBattle: 'Apri questa battaglia',
  others: 'Cercavi altro?',
  asRoll: ({ attacker, defender, armies: counts }: Roll) =>
    `Dadi dell’attaccante: ${listed(attacker)}${holding(counts.attacker)}\nDadi del difensore: ${listed(defender)}${holding(counts.defender)}`,
  asDice: (counts: BySide<number>) => `Le probabilità con ${diceCovered(counts)}`,
  asRoute: ({ attacker, defenders }: Pick<LegalRoute, 'attacker' | 'defenders'>) =>
    `Un attacco con ${armies(attacker)} contro ${defenders.map(number).join(', poi ')}`,
  asBattle: ({ attacker, defender, stopAt }: Armies & { readonly stopAt?: number }) =>
    `Una battaglia di ${armies(attacker)} contro ${number(defender)}${stopAt ? `, fermandosi a ${number(stopAt)}` : ''}`,
};
