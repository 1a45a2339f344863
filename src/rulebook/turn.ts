import { CONTINENTS } from '../rules/reinforcements.js';
import type { Ruling } from './ruling.js';
import { and, inWords } from './wording.js';

export const REACH = {
  neighbor: 'to a neighbor only',
  chain: 'along any chain of your own territories',
};

export const TURN = {
  'turn-order': {
    question: 'In what order does a turn go?',
    answer:
      'A turn goes in this order: get and place armies, attack if you wish, then fortify if you wish.',
    detail: 'Once you have fortified, you attack no more. A turn with a capture ends with a card.',
    basis: ['printed', 'follows'],
    source: { 'us-1993': '6, 8, 10', 'germany-2004': '6', risiko: '5, 7, 10' },
    notes: { 'us-1993': 'Nothing bars an attack on the first turn.' },
    elsewhere: [{ says: 'The first round is for placing armies only.', in: { war: '2' } }],
    related: ['reinforcements', 'battle-steps', 'fortifying'],
  },
  reinforcements: {
    question: 'How many armies do you get each turn?',
    answer: ({ leastReinforcement }) =>
      `You get one army for every three territories held at the start of your turn, rounded down, ${leastReinforcement > 0 ? `and never fewer than ${inWords(leastReinforcement)}` : 'with no minimum'}.`,
    detail: 'Armies for continents and cards come on top.',
    basis: ['printed', 'follows'],
    source: 'leastReinforcement',
    notes: { 'us-1993': 'All this holds on the first turn too.' },
    elsewhere: [{ says: 'Territories are divided by two.', in: { war: '3' } }],
    related: ['continents', 'placing-armies', 'set-values'],
    tool: 'reinforcements',
  },
  continents: {
    question: 'What is a continent worth?',
    answer: () =>
      `A continent held whole at the start of your turn pays extra armies: ${and(Object.entries(CONTINENTS).map(([name, { armies }]) => `${name} ${armies}`))}.`,
    detail:
      'One that is completed during your turn first pays on your next, if you still hold all of it.',
    basis: ['printed'],
    source: { 'us-1993': '6', 'germany-2004': '7', risiko: '6' },
    notes: { 'us-1993': 'The booklet leaves the values to the chart on the board.' },
    elsewhere: [{ says: 'The values are the same.', in: { germanyOlder: '5' } }],
    related: ['reinforcements', 'placing-armies', 'borders'],
    tool: 'reinforcements',
  },
  'placing-armies': {
    question: 'Where and when may new armies be placed?',
    answer:
      'New armies go on any territories that you hold, split as you like, before your first attack.',
    detail: 'A continent’s armies need not go in that continent.',
    basis: ['printed', 'follows'],
    source: { 'us-1993': '6, 8, 10', 'germany-2004': '8', risiko: '6' },
    notes: {
      'us-1993':
        'None are added between attacks, except from a trade after an elimination. The booklet gives no way to save them for later.',
      'germany-2004': 'All of them must be placed.',
      risiko: 'All of them must be placed.',
    },
    elsewhere: [{ says: 'A continent’s armies must go in that continent.', in: { war: '3' } }],
    related: ['reinforcements', 'army-limit', 'elimination'],
  },
  'army-limit': {
    question: 'Is there a limit to the armies on a territory?',
    answer: 'A territory can hold any number of armies.',
    basis: ['printed', 'optional'],
    source: { 'us-1993': '5, 15' },
    notes: {
      'us-1993':
        'An optional expert rule of 1993 allows 12 at most, and armies that then cannot be placed are lost.',
    },
    related: ['out-of-pieces', 'placing-armies', 'expert-rules'],
  },
  'out-of-pieces': {
    question: 'What if you run out of pieces?',
    answer: ({ outOfPieces }) =>
      outOfPieces === 'substitutes'
        ? 'If you run out of pieces, use substitutes.'
        : 'You may change small pieces for larger ones at any time, but the 1993 booklet says nothing about running out altogether.',
    differs: ({ outOfPieces }) =>
      outOfPieces === 'substitutes' ? 'you use substitutes' : 'nothing is said',
    basis: ['silent'],
    source: 'outOfPieces',
    elsewhere: [{ says: 'Borrow an unused color.', in: { classicIn2210: '14', legacy: '9' } }],
    related: ['pieces', 'army-limit'],
  },
  borders: {
    question: 'Which territories are neighbors?',
    answer:
      'Territories are neighbors if they touch or are joined by a line across the sea, and so are Alaska and Kamchatka.',
    detail: 'There are 42 territories, in six continents.',
    basis: ['printed'],
    source: { 'us-1993': '3, 8', 'germany-2004': '4, 8', risiko: '7' },
    related: ['one-territory', 'fortifying-distance', 'continents'],
    tool: 'borders',
  },
  fortifying: {
    question: 'How does fortifying work?',
    answer: ({ box, fortifyTo }) =>
      `You may end your turn with one move of any number of armies from one of your territories to one other, ${box ? `${REACH[fortifyTo]}, ` : ''}leaving one army behind.`,
    detail: ({ box }) =>
      `You need not have attacked to do so.${box ? '' : ' How far the move may go depends on your box.'}`,
    basis: ['printed'],
    source: 'fortifyTo',
    elsewhere: [{ says: 'Many moves are allowed.', in: { germanyOlder: '9', war: '6, 7' } }],
    related: ['fortifying-distance', 'turn-order', 'leave-one'],
  },
  'fortifying-distance': {
    question: 'How far can you fortify?',
    answer: ({ fortifyTo }) => `Your one fortifying move goes ${REACH[fortifyTo]}.`,
    differs: ({ fortifyTo }) => REACH[fortifyTo],
    asks: true,
    basis: ['printed', 'optional'],
    source: 'fortifyTo',
    notes: {
      'us-1993':
        'An optional expert rule allows many moves, through your own territories (p. 15). Agree on it before you start.',
    },
    elsewhere: [
      {
        says: 'Along any chain of your own territories.',
        in: { legacy: '12', ad2210: '9', thrones: '9' },
      },
      { says: 'To a neighbor only.', in: { germanyOlder: '9', war: '6, 7' } },
    ],
    related: ['fortifying', 'borders', 'expert-rules'],
  },
} as const satisfies Record<string, Ruling>;
