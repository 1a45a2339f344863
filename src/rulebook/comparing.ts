import { opponentOf } from '../rules/side.js';
import type { Ruling } from './ruling.js';
import { ROLES, afterModifying, inWords } from './wording.js';

export const COMPARING = {
  ties: {
    question: 'Who wins a tie?',
    answer: ({ tiesGoTo }) =>
      `Ties go to ${ROLES[tiesGoTo]}, so ${ROLES[opponentOf(tiesGoTo)]} loses one army for each tied pair.`,
    detail: ({ defenseModifier }) =>
      `That holds for every pair, and for sixes too${afterModifying(defenseModifier)}. There is no re-roll and no tie-break.`,
    basis: ['printed', 'follows'],
    source: 'dice',
    related: ['second-pair', 'spare-dice', 'who-has-the-edge'],
    elsewhere: [
      {
        says: 'Ties go to the defender.',
        in: {
          germanyOlder: '7',
          war: '4',
          ad2210: '7',
          thrones: '7',
          legacy: '10',
        },
      },
    ],
    dependsOn: ['tiesGoTo', 'defenseModifier'],
  },
  pairing: {
    question: 'Which dice are compared?',
    answer: ({ defenseModifier }) =>
      `${defenseModifier ? 'Once the defense is modified, each' : 'Each'} side’s dice are sorted: highest meets highest, then next highest meets next highest.`,
    detail:
      'Nobody chooses the pairs, and the order that the dice landed in means nothing. Each lost pair costs one army.',
    basis: ['printed', 'follows'],
    source: { 'us-1993': '9', 'germany-2004': '9', risiko: '8' },
    related: ['second-pair', 'spare-dice', 'ties'],
    dependsOn: ['defenseModifier'],
  },
  'second-pair': {
    question: 'Does the second pair count?',
    answer: ({ mostDice }) =>
      `The second pair always counts when both sides rolled two or more dice${mostDice.defender > 2 ? ', and so does a third when both rolled three' : ''}.`,
    detail:
      'What the first pair did makes no difference, so both sides can lose an army on one roll.',
    basis: ['printed'],
    source: { 'us-1993': '9', 'germany-2004': '9', risiko: '8' },
    related: ['pairing', 'loss-cap', 'ties'],
    dependsOn: ['mostDice'],
  },
  'spare-dice': {
    question: 'What does a spare die do?',
    answer: 'A die with no partner does nothing: it wins nothing, costs nothing and breaks no tie.',
    detail: 'An extra die is still worth rolling, because only a side’s highest dice are paired.',
    basis: ['follows'],
    source: { 'us-1993': '9', 'germany-2004': '9', risiko: '8' },
    related: ['loss-cap', 'ties', 'pairing'],
  },
  'totals-and-doubles': {
    question: 'Do totals or doubles matter?',
    answer: 'Dice are never added up, and doubles, triples and the size of a win mean nothing.',
    detail: 'Each pair is settled by itself, and costs its loser exactly one army.',
    basis: ['follows'],
    source: { 'us-1993': '9', 'germany-2004': '9', risiko: '8' },
    related: ['pairing', 'spare-dice'],
  },
  'loss-cap': {
    question: 'How many armies can one roll cost?',
    answer: ({ mostDice }) =>
      `One roll costs the attacker at most one army for each die rolled, and costs no side more than ${inWords(mostDice.defender)}.`,
    detail:
      'Together the two sides lose exactly as many armies as the smaller number of dice. One die against two is one pair, so one army falls.',
    basis: ['printed', 'follows'],
    source: { 'us-1993': '9', 'germany-2004': '9', risiko: '8' },
    related: ['spare-dice', 'second-pair', 'defender-dice'],
    dependsOn: ['mostDice'],
  },
} as const satisfies Record<string, Ruling>;
