import { armiesNeeded, favoriteFrom, GOOD_CHANCE } from '../odds/armies-needed.js';
import { oddsOfBattle } from '../odds/battle-odds.js';
import { matchupOf, matchupsIn } from '../odds/matchups.js';
import { isStandard } from '../rules/variant.js';
import type { InForce, Ruling } from './ruling.js';
import { number, and, diceCovered, oneIn, percent } from './wording.js';

const DICE_RULES = ['mostDice', 'tiesGoTo', 'defenseModifier'] as const;
const SAMPLE_DEFENSES = [1, 3, 5, 10];
const LONG_SHOT = { attacker: 7, defender: 1 };

export const ODDS = {
  'who-has-the-edge': {
    question: 'Who has the edge?',
    answer: edgeAnswer,
    detail: ({ mostDice, variant: id }) => {
      const { attacker, defender } = matchupOf(mostDice, id).losses;
      const from = favoriteFrom(id);
      const battles =
        from === null
          ? 'Equal armies on both territories do not make the attacker the favorite, however large they are.'
          : `With equal armies on both territories, counting the one that stays behind, the attacker is the favorite from ${from} up.`;
      return `With ${diceCovered(mostDice)}, the attacker loses ${attacker.toFixed(2)} armies a roll on average, and the defender ${defender.toFixed(2)}. ${battles}`;
    },
    basis: ['math'],
    source: {},
    related: ['armies-needed', 'one-or-two-dice', 'ties'],
    dependsOn: DICE_RULES,
    figure: 'pairs-won',
  },
  'one-or-two-dice': {
    question: 'Is it better to defend with one die or two?',
    answer: ({ mostDice, variant: id }) => {
      const lost = (defender: number) =>
        percent(matchupOf({ attacker: 3, defender }, id).attackWins, 0);
      return mostDice.defender === 2
        ? `Two defense dice hold a territory more often than one: against three dice, one die loses ${lost(1)} of its pairs and two lose ${lost(2)}.`
        : `Three defense dice hold a territory most often: against three dice, one die loses ${lost(1)} of its pairs, two lose ${lost(2)} and three lose ${lost(3)}.`;
    },
    detail: 'One die only stakes less on a single roll. More dice are better for the attacker too.',
    basis: ['math'],
    source: {},
    related: ['fewer-dice', 'who-has-the-edge'],
    dependsOn: DICE_RULES,
    figure: 'pairs-lost',
  },
  'armies-needed': {
    question: 'How many armies does an attack need?',
    answer: ({ variant }) => {
      const needs = SAMPLE_DEFENSES.map(
        (defender) =>
          `${number(armiesNeeded({ defender, chance: GOOD_CHANCE, stopAt: 1, variant }))} against ${defender}`,
      );
      return `For an ${percent(GOOD_CHANCE, 0)} chance of a capture, the attacker’s armies must number ${and(needs)}.`;
    },
    detail:
      'These count every army on the territory, the one that stays behind too. Published tables often leave that one out.',
    basis: ['math'],
    source: {},
    related: ['who-has-the-edge', 'fair-dice'],
    dependsOn: DICE_RULES,
    figure: 'armies-needed',
    tool: 'armies-needed',
  },
  'fair-dice': {
    question: 'Are the dice rigged?',
    answer: ({ variant }) => {
      const { win } = oddsOfBattle({ armies: LONG_SHOT, stopAt: 1, variant });
      return `Long runs of bad luck happen with fair dice: ${LONG_SHOT.attacker} armies fail against ${LONG_SHOT.defender} about once in ${oneIn(1 - win)} battles.`;
    },
    detail:
      'That counts the army that stays behind. Play enough battles, and a rare result is bound to turn up.',
    basis: ['math'],
    source: {},
    related: ['armies-needed', 'who-has-the-edge'],
    dependsOn: ['tiesGoTo', 'defenseModifier'],
    figure: 'failures',
  },
} as const satisfies Record<string, Ruling>;

function edgeAnswer({ variant: id }: InForce): string {
  const ahead = matchupsIn(id)
    .filter(({ attackWins }) => attackWins > 0.5)
    .map(({ dice }) => diceCovered(dice));
  return ahead.length === 0
    ? 'The defender is ahead on a roll, whatever the numbers of dice.'
    : `${isStandard(id) ? 'Ties favor the defender, but more dice outweigh them:' : 'On one roll,'} the attacker is ahead with ${and(ahead)}, and not otherwise.`;
}
