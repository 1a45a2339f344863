import type { Ruling } from './ruling.js';

export const TURN = {
  'turn-order': {
    question: 'In what order does a turn go?',
    answer:
      'A turn goes in this order: get and place armies, attack if you wish, then fortify if you wish.',
    detail:
      'Nothing bars an attack on the first turn. Once you have fortified, you attack no more.',
    basis: ['printed', 'follows'],
    pages: [6, 8, 10],
    related: ['reinforcements', 'battle-steps', 'fortifying'],
    otherBoxes: [{ says: 'The first round is for placing armies only.', in: { war: '2' } }],
  },
  reinforcements: {
    question: 'How many armies do you get each turn?',
    answer:
      'You get one army for every three territories held at the start of your turn, rounded down, and never fewer than three.',
    detail: 'That holds on the first turn too. Armies for continents and cards come on top.',
    basis: ['printed', 'follows'],
    pages: [6],
    related: ['continents', 'placing-armies', 'set-values'],
    otherBoxes: [
      { says: 'The same.', in: { germany2004: '6' } },
      { says: 'There is no minimum.', in: { risiko: '5, 12' } },
      { says: 'Territories are divided by two.', in: { war: '3' } },
    ],
    figure: 'reinforcements',
  },
  continents: {
    question: 'What is a continent worth?',
    answer:
      'A continent held whole at the start of your turn pays extra armies: Asia 7, North America 5, Europe 5, Africa 3, South America 2 and Australia 2.',
    detail:
      'One that is completed during your turn first pays on your next, if you still hold all of it. The booklet leaves the values to the chart on the board.',
    basis: ['printed'],
    pages: [6],
    related: ['reinforcements', 'placing-armies', 'borders'],
    otherBoxes: [
      {
        says: 'These values are printed in the booklet.',
        in: { germany2004: '7', germanyOlder: '5', risiko: '6' },
      },
    ],
    figure: 'reinforcements',
  },
  'placing-armies': {
    question: 'Where and when may new armies be placed?',
    answer:
      'New armies go on any territories that you hold, split as you like, before your first attack.',
    detail:
      'A continent’s armies need not go in that continent. None are added between attacks, except from a trade after an elimination. The booklet gives no way to save them for later.',
    basis: ['printed', 'follows'],
    pages: [6, 8, 10],
    related: ['reinforcements', 'army-limit', 'elimination'],
    otherBoxes: [
      { says: 'All of them must be placed.', in: { germany2004: '8' } },
      { says: 'A continent’s armies must go in that continent.', in: { war: '3' } },
    ],
  },
  'army-limit': {
    question: 'Is there a limit to the armies on a territory?',
    answer: 'A territory can hold any number of armies.',
    detail:
      'An optional expert rule allows 12 at most, and armies that then cannot be placed are lost.',
    basis: ['printed', 'optional'],
    pages: [5, 15],
    related: ['out-of-pieces', 'placing-armies', 'expert-rules'],
  },
  'out-of-pieces': {
    question: 'What if you run out of pieces?',
    answer:
      'You may change infantry for larger pieces at any time, but the booklet says nothing about running out altogether.',
    detail: 'Other boxes have you borrow a color that nobody is using.',
    basis: ['silent'],
    pages: [6],
    related: ['pieces', 'army-limit'],
    otherBoxes: [{ says: 'Borrow an unused color.', in: { classicIn2210: '14', legacy: '9' } }],
  },
  borders: {
    question: 'Which territories are neighbors?',
    answer:
      'Territories are neighbors if they touch or are joined by a dashed line, and so are Alaska and Kamchatka.',
    detail: 'There are 42 territories, in six continents.',
    basis: ['printed'],
    pages: [3, 8],
    related: ['one-territory', 'fortifying-distance', 'continents'],
    figure: 'borders',
  },
  fortifying: {
    question: 'How does fortifying work?',
    answer:
      'You may end your turn with one move of any number of armies, from one of your territories to one other within reach, leaving one army behind.',
    detail:
      'You need not have attacked to do so. In the 1993 booklet only a neighbor is within reach, but boxes differ.',
    basis: ['printed'],
    pages: [10],
    related: ['fortifying-distance', 'turn-order', 'leave-one'],
    otherBoxes: [
      { says: 'One move.', in: { germany2004: '11', risiko: '10', current: '' } },
      { says: 'Many moves.', in: { germanyOlder: '9', war: '6, 7' } },
    ],
  },
  'fortifying-distance': {
    question: 'How far can you fortify?',
    answer:
      'Boxes differ: the US booklet of 1993 allows a move to a neighbor only, but several others, and reportedly the current box, allow any path through your own territories.',
    detail:
      'An optional expert rule in the 1993 booklet allows many moves along such paths. Agree on one before you start.',
    basis: ['printed', 'optional'],
    pages: [10, 15],
    related: ['fortifying', 'borders', 'expert-rules'],
    otherBoxes: [
      {
        says: 'Along any path of your own territories.',
        in: { germany2004: '11', legacy: '12', ad2210: '9', thrones: '9', current: '' },
      },
      { says: 'To a neighbor only.', in: { risiko: '10', germanyOlder: '9', war: '6, 7' } },
    ],
  },
} as const satisfies Record<string, Ruling>;
