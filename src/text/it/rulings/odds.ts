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
import { and, decimal, diceCovered, number, oneIn, percent } from '../wording.js';
import { isStandard } from '../../../rules/variant.js';
import type { WordsFor } from '../../ruling-words.js';

export const odds: WordsFor<typeof ODDS> = {
  'who-has-the-edge': {
    question: 'Who has the edge?',
    answer({ variant }) {
      const ahead = and(diceWithEdge(variant).map(diceCovered));
      if (!ahead) return 'The defender is ahead on a roll, whatever the numbers of dice.';
      return isStandard(variant)
        ? `Ties favor the defender, but more dice outweigh them: the attacker is ahead with ${ahead}, and not otherwise.`
        : `On one roll, the attacker is ahead with ${ahead}, and not otherwise.`;
    },
    points: {
      'full-dice'({ mostDice, variant }) {
        const { attacker, defender } = matchupOf(mostDice, variant).losses;
        return `With ${diceCovered(mostDice)}, the attacker loses ${decimal(attacker, 2)} armies a roll on average, and the defender ${decimal(defender, 2)}.`;
      },
      'equal-armies'({ variant }) {
        const from = favoriteFrom(variant);
        return from === null
          ? 'With equal armies on both territories, the defender is the favorite, however large they are.'
          : `With equal armies on both territories, the attacker is the favorite from ${from} armies up.`;
      },
      odds: 'The odds are your chances of winning a roll or a battle. Type “10 vs 7” to see some.',
    },
  },
  'one-or-two-dice': {
    question: 'Is it better to defend with one die or two?',
    answer: (rules) =>
      rules.mostDice.defender === 2
        ? `Two defense dice hold a territory more often than one: against three dice, one die loses ${lost(1, rules)} of its pairs and two lose ${lost(2, rules)}.`
        : `Three defense dice hold a territory most often: against three dice, one die loses ${lost(1, rules)} of its pairs, two lose ${lost(2, rules)} and three lose ${lost(3, rules)}.`,
    points: {
      defense:
        'Defending with one die stakes less on a roll, but holds the territory less often than two.',
      attack:
        'Attacking with three dice captures a territory more often than attacking with fewer.',
    },
  },
  'armies-needed': {
    question: 'How many armies does an attack need?',
    answer: ({ variant }) =>
      `For an ${percent(GOOD_CHANCE, 0)} chance of a capture, you need ${and(sampleNeeds(variant).map(({ attacker, defender }) => `${number(attacker)} against ${defender}`))}.`,
    detail:
      'These count every army on the territory, the one that stays behind too. Published tables often leave that one out.',
    points: { certain: 'A capture is never certain, however many armies you bring.' },
  },
  'fair-dice': {
    question: 'Are the dice rigged?',
    answer: ({ variant }) =>
      `Long runs of bad luck happen with fair dice: ${LONG_SHOT.attacker} armies fail against ${LONG_SHOT.defender} about once in ${oneIn(chanceOfLongShotFailing(variant))} battles.`,
    detail:
      'That counts the army that stays behind. Play enough battles, and a rare result is bound to turn up.',
    points: {
      due: 'A run of bad rolls does not make a good roll any more likely.',
      'our-dice':
        'This tutor’s own dice are fair: they come from your browser’s secure random numbers.',
    },
  },
};

function lost(defender: number, { variant }: InForce): string {
  return percent(matchupOf({ attacker: 3, defender }, variant).attackWins, 0);
}
