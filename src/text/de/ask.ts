import { BOX_TEXT } from './boxes.js';
import { ROLES, armies, diceCovered, inWords, number, ofSide, quoted } from './wording.js';
import { capitalize } from '../formats.js';
import type { BoxId } from '../../rules/edition.js';
import type { LegalRoute } from '../../rules/check.js';
import { opponentOf, type Armies, type BySide, type Side } from '../../rules/side.js';

type Roll = BySide<readonly number[]> & { readonly armies: BySide<number | null> };

import type { Language } from '../language.js';
import { LANGUAGES_CALLED } from './shell.js';

const unbroken = (words: string) => words.replaceAll(' ', '\u00a0');
const listed = (faces: readonly number[]) => unbroken(faces.join(', ')) || 'nichts';
const holding = (count: number | null) => (count === null ? '' : ` (${unbroken(armies(count))})`);

export const askText = {
  common: 'Häufige Streitfragen',
  tooLong: (limit: number) =>
    `Das sind mehr als ${number(limit)} Zeichen. Schreib nur die Frage oder den Wurf.`,
  notCovered: 'Dazu haben wir keine Regel',
  covered:
    'Versuch es mit anderen Worten, einem Wurf wie 6 4 1 gegen 6 2 oder einem der Themen unten.',
  whichOne: 'Was meinst du?',
  whoAttacked: 'Wer hat angegriffen?',
  whichBattle: 'Welcher Sonderkampf ist es?',
  isThisIt: 'Meinst du das?',
  noneOfThese: 'Nichts davon. Alle Regeln zeigen',
  correct: 'Zahlen korrigieren',
  whatWasIt: 'Wie lauten die richtigen Zahlen?',
  kind: 'Was die Zahlen bedeuten',
  kinds: { roll: 'Augenzahlen', battle: 'Einheiten', dice: 'Anzahl Würfel' },
  field: (kind: 'roll' | 'battle' | 'dice', side: Side) =>
    `${kind === 'battle' ? 'Einheiten' : 'Würfel'} ${ofSide(side)}`,
  limit: 'Stopp, wenn der Angreifer nur noch so viele hat',
  fieldsWanted: {
    roll: 'Gib ein, was die Würfel jeder Seite zeigen, etwa 6 4 1 und 6 2.',
    battle:
      'Gib eine ganze Zahl für den Angreifer ein und eine für jedes angegriffene Gebiet. Ein Limit geht nur bei einem einzelnen Gebiet.',
    dice: 'Gib ein, wie viele Würfel jede Seite nimmt, etwa 3 und 2.',
  },
  submit: { roll: 'Wurf werten', battle: 'Chancen zeigen', dice: 'Chancen zeigen' },
  otherLanguage: 'Ich verstehe nur Englisch, Deutsch und Italienisch.',
  askAgain: 'Frag in einer dieser Sprachen oder wähle unten ein Thema.',
  looksLike: (language: Language) => `Das sieht nach ${LANGUAGES_CALLED[language]} aus.`,
  swap: 'Tauschen',
  swapSides: 'Seiten tauschen',
  halfRoll: (side: Side, faces: readonly number[]) =>
    faces.length === 0
      ? `Ergänze jetzt die Zahl ${ofSide(opponentOf(side))}, etwa so: 10 gegen 7.`
      : `${capitalize(ROLES[side])} hat ${faces.join(', ')} gewürfelt. Ergänze jetzt die Würfel ${ofSide(opponentOf(side))}, etwa so: ${side === 'attacker' ? '6 4 1 gegen 6 2' : 'Verteidiger 6 2, Angreifer 6 4 1'}.`,
  notWhole: (typed: string) =>
    `${quoted(typed)} ist weder eine Augenzahl noch eine Anzahl von Einheiten. Beides sind ganze Zahlen ab 1.`,
  forBox: (box: BoxId) => `Diese Antwort gilt für ${BOX_TEXT[box].called}`,
  forClassic: 'Diese Antwort gilt wie gewünscht für das klassische Risiko',
  myBox: 'Die habe ich',
  whichRisiko:
    'Das italienische RisiKo! hat andere Regeln als das deutsche Risiko. Wenn du mit Panzern und Fahnen spielst, wähle die Ausgabe RisiKo!',
  mostDice: ({ attacker, defender }: BySide<number>) =>
    `Der Angreifer darf bis zu ${inWords(attacker)} Würfel nehmen, der Verteidiger bis zu ${inWords(defender)}.`,
  openRoll: 'Wurf öffnen',
  openBattle: 'Kampf öffnen',
  others: 'Etwas anderes gemeint?',
  asRoll: ({ attacker, defender, armies: counts }: Roll) =>
    `Angreifer würfelt ${listed(attacker)}${holding(counts.attacker)}\nund Verteidiger ${listed(defender)}${holding(counts.defender)}`,
  asDice: (counts: BySide<number>) => `Die Chancen für ${diceCovered(counts)}`,
  asRoute: ({ attacker, defenders }: Pick<LegalRoute, 'attacker' | 'defenders'>) =>
    `Ein Angriff mit ${armies(attacker)} gegen ${defenders.map(number).join(', dann ')}`,
  asBattle: ({ attacker, defender, stopAt }: Armies & { readonly stopAt?: number }) =>
    `Ein Kampf mit ${armies(attacker)} gegen ${number(defender)}${stopAt ? `, Stopp bei ${number(stopAt)}` : ''}`,
};
