import type { Ruling } from './ruling.js';

export const SET_UP = {
  players: {
    question: 'How many can play?',
    answer: 'Two to six can play, and two need a third, neutral color.',
    detail: 'The neutral color never attacks, and never gains armies.',
    basis: ['printed'],
    pages: [1, 11],
    related: ['two-players', 'starting-armies'],
    otherBoxes: [
      { says: 'Two to five play.', in: { current: '' } },
      { says: 'Three to six play.', in: { risiko: '' } },
    ],
  },
  'starting-armies': {
    question: 'How many armies does each player start with?',
    answer:
      'Each starts with 40 armies when two play, 35 with three, 30 with four, 25 with five and 20 with six.',
    detail: 'With two players, the neutral color gets 40 as well.',
    basis: ['printed'],
    pages: [5, 11],
    related: ['claiming', 'two-players', 'players'],
    otherBoxes: [
      { says: 'The same for three to six players.', in: { germany2004: '5', risiko: '4' } },
      { says: 'The same for two to five players.', in: { current: '' } },
    ],
    figure: 'starting-armies',
  },
  claiming: {
    question: 'Are territories picked or dealt at the start?',
    answer:
      'Players take turns putting one army on an empty territory until all 42 are taken, then add the rest to their own, one at a time.',
    detail: 'Territories are dealt instead in Secret Mission, and when two play.',
    basis: ['printed'],
    pages: [5, 11, 14],
    related: ['starting-armies', 'first-player', 'missions'],
    otherBoxes: [
      { says: 'Territories are picked in turn.', in: { germany2004: '5' } },
      { says: 'Territories are dealt.', in: { risiko: '4', war: '2' } },
    ],
  },
  'first-player': {
    question: 'Who goes first?',
    answer: 'Whoever rolls highest on one die picks a territory first and also plays first.',
    detail: 'Play goes to the left. The booklet does not say what to do if that roll is tied.',
    basis: ['printed'],
    pages: [5, 8],
    related: ['claiming', 'turn-order'],
    otherBoxes: [
      { says: 'Everyone rolls again for the first turn.', in: { germany2004: '6' } },
      { says: 'A tied roll is rolled again.', in: { risiko: '4' } },
    ],
  },
  'two-players': {
    question: 'How does the two-player game work?',
    answer:
      'Each player and a neutral color get 40 armies and 14 dealt territories, and you win by taking all your opponent’s territories.',
    detail:
      'In turn, each places two armies of their own and one neutral. Neutrals never attack or gain armies, and the other player rolls for them when they defend. They need not be wiped out.',
    basis: ['printed'],
    pages: [11, 12],
    related: ['starting-armies', 'players', 'winning'],
    otherBoxes: [{ says: 'There are four neutral colors.', in: { germany2004: '13-16' } }],
  },
} as const satisfies Record<string, Ruling>;
