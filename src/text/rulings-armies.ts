import type { RulingText } from './ruling-text.js';

export const ARMY_RULINGS = {
  'leave-one': {
    question: 'Must one army stay behind?',
    answer: 'One army must always stay behind, so a territory with one army cannot attack.',
    detail: 'No territory is ever left empty.',
  },
  'move-in': {
    question: 'How many armies move in after a capture?',
    answer:
      'The attacker moves in at least as many armies as their last roll had dice, and at most all but one.',
    detail: 'A captured territory is occupied at once.',
  },
  'stop-attacking': {
    question: 'Can the attacker stop, or switch targets?',
    answer:
      'The attacker may stop between rolls, switch targets, come back, and attack as often as they like in a turn.',
    detail: 'They may also attack on from a territory that they have just captured.',
  },
  'one-territory': {
    question: 'Which territories can fight each other?',
    answer:
      'Each roll is from one territory against one other that touches it or is joined to it by a dashed line.',
    detail: 'Two territories cannot pool their armies or their dice.',
  },
  'no-retreat': {
    question: 'Can the defender retreat, or win land?',
    answer:
      'The booklet gives the defender no way to retreat or refuse to roll, and no land for winning.',
    detail: 'Allowing any of these is a house rule.',
  },
  pieces: {
    question: 'Do cavalry and artillery fight better?',
    answer: 'Cavalry stands for 5 armies and artillery for 10, and neither gives any bonus.',
    detail: 'A lost pair costs one army, not one piece.',
  },
  'capture-card': {
    question: 'How many cards does capturing earn?',
    answer: 'A turn with any capture earns one card, however many territories fell.',
    detail: 'It is drawn when the attacks end.',
  },
} satisfies Record<string, RulingText>;
