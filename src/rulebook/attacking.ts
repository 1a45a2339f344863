import type { Ruling } from './ruling.js';
import { and, armies, capitalized } from './wording.js';

export const ATTACKING = {
  'leave-one': {
    question: 'Must one army stay behind?',
    answer: 'One army must always stay behind, so a territory with one army cannot attack.',
    detail: 'No territory is ever left empty.',
    basis: ['printed'],
    source: { 'us-1993': '8, 10', 'germany-2004': '8', risiko: '7' },
    related: ['attacker-dice', 'move-in'],
  },
  'move-in': {
    question: 'How many armies move in after a capture?',
    answer:
      'The attacker moves in at least as many armies as their last roll had dice, and at most all but one.',
    detail: 'A captured territory is occupied at once.',
    basis: ['printed'],
    source: { current: '', 'us-1993': '10', 'germany-2004': '10', risiko: '9' },
    related: ['leave-one', 'stop-attacking', 'capture-card'],
    elsewhere: [
      { says: 'Those in the last roll are the most that may move in.', in: { war: '6' } },
    ],
  },
  'stop-attacking': {
    question: 'Can the attacker stop, or switch targets?',
    answer:
      'The attacker may stop between rolls, switch targets, come back, and attack as often as they like in a turn.',
    detail: 'They may also attack on from a territory that they have just captured.',
    basis: ['printed', 'follows'],
    source: { 'us-1993': '8, 10', 'germany-2004': '10', risiko: '9' },
    related: ['one-territory', 'no-retreat', 'move-in'],
  },
  'one-territory': {
    question: 'Which territories can fight each other?',
    answer:
      'Each roll is from one territory against one other that touches it or is joined to it by a line across the sea.',
    detail: 'Two territories cannot pool their armies or their dice, and nobody attacks their own.',
    basis: ['printed', 'follows'],
    source: { 'us-1993': '8, 9', 'germany-2004': '8', risiko: '7' },
    related: ['stop-attacking', 'attacker-dice'],
  },
  'no-retreat': {
    question: 'Can the defender retreat, or win land?',
    answer:
      'The 1993 booklet gives the defender no way to retreat or refuse to roll, and no land for winning.',
    detail: 'Allowing any of these is a house rule.',
    basis: ['silent'],
    source: { 'us-1993': '' },
    related: ['stop-attacking', 'defender-dice'],
  },
  pieces: {
    question: 'Do cavalry and artillery fight better?',
    answer: ({ pieces }) => {
      const values = Object.entries(pieces).map(([piece, count], at) =>
        at === 0 ? `${capitalized(piece)} stands for ${armies(count)}` : `${piece} for ${count}`,
      );
      return `${and(values)}, and neither gives any bonus.`;
    },
    detail: 'A lost pair costs one army, not one piece.',
    basis: ['printed', 'follows'],
    source: 'pieces',
    related: ['loss-cap', 'attacker-dice'],
  },
  'capture-card': {
    question: 'How many cards does capturing earn?',
    answer: 'A turn with any capture earns one card, however many territories fell.',
    detail: 'It is drawn when the attacks end.',
    basis: ['printed'],
    source: { 'us-1993': '7, 10', 'germany-2004': '12', risiko: '9' },
    related: ['move-in', 'card-reroll'],
  },
  'battle-steps': {
    question: 'How does a battle work?',
    answer:
      'Both sides announce their dice and roll together, highest meets highest and then next highest, and each lost pair costs one army.',
    detail: 'That is repeated until the territory is captured or the attacker stops.',
    basis: ['printed'],
    source: { 'us-1993': '8, 9, 10', 'germany-2004': '8-10', risiko: '8, 9' },
    related: ['ties', 'attacker-dice', 'move-in'],
  },
  blitz: {
    question: 'Is there a blitz, to settle a battle at once?',
    answer: 'The 1993 booklet has no blitz: every roll is thrown.',
    detail:
      'Rolling a battle out with fair dice, as this tutor can, changes nothing but the speed. We do not rule on the app’s Balanced Blitz.',
    basis: ['silent'],
    source: { 'us-1993': '' },
    related: ['stop-attacking', 'fair-dice', 'battle-steps'],
  },
} as const satisfies Record<string, Ruling>;
