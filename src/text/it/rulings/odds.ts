import { favoriteFrom, GOOD_CHANCE } from '../../../odds/armies-needed.js';
import {
  chanceOfLongShotFailing,
  diceWithEdge,
  LONG_SHOT,
  sampleNeeds,
} from '../../../odds/figures.js';
import { matchupOf } from '../../../odds/matchups.js';
import type { ODDS } from '../../../rulebook/odds.js';
import type { InForce } from '../../../rulebook/ruling.js';
import { and, decimal, diceCovered, number, oneIn, thePercent, armies } from '../wording.js';
import { isStandard } from '../../../rules/variant.js';
import type { WordsFor } from '../../ruling-words.js';

export const odds: WordsFor<typeof ODDS> = {
  'who-has-the-edge': {
    question: 'Chi è favorito?',
    answer({ variant }) {
      const ahead = and(diceWithEdge(variant).map(diceCovered));
      if (!ahead) return 'In un lancio è favorito il difensore, qualunque sia il numero dei dadi.';
      return isStandard(variant)
        ? `I pareggi aiutano il difensore, ma avere più dadi pesa di più: l’attaccante è favorito con ${ahead}, e in nessun altro caso.`
        : `In un singolo lancio l’attaccante è favorito con ${ahead}, e in nessun altro caso.`;
    },
    points: {
      'full-dice'({ mostDice, variant }) {
        const { attacker, defender } = matchupOf(mostDice, variant).losses;
        return `Con ${diceCovered(mostDice)}, l’attaccante perde in media ${decimal(attacker, 2)} armate a lancio e il difensore ${decimal(defender, 2)}.`;
      },
      'equal-armies'({ variant }) {
        const from = favoriteFrom(variant);
        return from === null
          ? 'A parità di armate sui due territori è favorito il difensore, per quante siano.'
          : `A parità di armate sui due territori, l’attaccante è favorito da ${from} armate in su.`;
      },
      odds: 'Le probabilità dicono quanto è facile vincere un lancio o una battaglia. Scrivi «10 contro 7» per un esempio.',
    },
  },
  'one-or-two-dice': {
    question: 'Conviene difendere con un dado o con due?',
    answer: (rules) =>
      rules.mostDice.defender === 2
        ? `Con due dadi di difesa il territorio resiste più spesso che con uno: contro tre dadi, un dado perde ${lost(1, rules)} dei confronti e due ne perdono ${lost(2, rules)}.`
        : `Il territorio resiste più spesso con tre dadi di difesa: contro tre dadi, un dado perde ${lost(1, rules)} dei confronti, due ne perdono ${lost(2, rules)} e tre ${lost(3, rules)}.`,
    points: {
      defense:
        'Difendendo con un dado rischi meno nel singolo lancio, ma tieni il territorio meno spesso che con due.',
      attack: 'Attaccando con tre dadi conquisti un territorio più spesso che con meno dadi.',
    },
  },
  'armies-needed': {
    question: 'Quante armate servono per un attacco?',
    answer: ({ variant }) =>
      `Per avere ${thePercent(GOOD_CHANCE)} di probabilità di conquista, ti servono ${and(sampleNeeds(variant).map(({ attacker, defender }, at) => `${at === 0 ? armies(attacker) : number(attacker)} contro ${defender}`))}.`,
    detail:
      'Sono contate tutte le armate del territorio, anche quella che resta indietro. Le tabelle pubblicate spesso la escludono.',
    points: { certain: 'Una conquista non è mai sicura, per quante armate tu abbia.' },
  },
  'fair-dice': {
    question: 'I dadi sono truccati?',
    answer: ({ variant }) =>
      `Le lunghe serie sfortunate capitano anche con dadi non truccati: ${LONG_SHOT.attacker} armate falliscono contro ${LONG_SHOT.defender} circa una volta ogni ${oneIn(chanceOfLongShotFailing(variant))} battaglie.`,
    detail:
      'Il conto comprende l’armata che resta indietro. Se giochi abbastanza battaglie, prima o poi un risultato raro salta fuori.',
    points: {
      due: 'Una serie di lanci sfortunati non rende più probabile un buon lancio.',
      'our-dice':
        'I dadi di questo tutor non sono truccati: vengono dai numeri casuali sicuri del tuo browser.',
    },
  },
};

function lost(defender: number, { variant }: InForce): string {
  return thePercent(matchupOf({ attacker: 3, defender }, variant).attackWins);
}
