import type { Ruling } from './ruling.js';

export const WINNING = {
  winning: {
    question: 'How do you win?',
    answer: 'You win by holding all 42 territories.',
    detail: 'Secret Mission, Capital Risk and the two-player game have goals of their own.',
    basis: ['printed'],
    pages: [10],
    related: ['ending-early', 'missions', 'capital-risk'],
    otherBoxes: [{ says: 'The game is won by a secret objective.', in: { risiko: '3', war: '2' } }],
  },
  'ending-early': {
    question: 'What if you must stop early, or someone leaves?',
    answer:
      'The booklet has no rule for stopping early, for a time limit or for a player who leaves.',
    detail: 'Its shorter game is Capital Risk.',
    basis: ['silent'],
    pages: [],
    related: ['capital-risk', 'winning'],
    otherBoxes: [
      { says: 'An optional timed ending is scored by territories.', in: { risiko: '11-13' } },
    ],
  },
  missions: {
    question: 'How does Secret Mission work?',
    answer:
      'In Secret Mission each player gets one hidden mission, and the first to fulfill theirs and show it wins.',
    detail:
      'It is for three to six players, and territories are dealt. The booklet does not list the 12 missions.',
    basis: ['printed'],
    pages: [13, 14],
    related: ['mission-colors', 'winning', 'claiming'],
  },
  'mission-colors': {
    question: 'What about a mission to destroy a color?',
    answer:
      'A mission to destroy a color counts even if someone else destroys it, and missions that name unused colors are removed before the game.',
    detail: 'The booklet does not say what to do if you draw your own color.',
    basis: ['printed'],
    pages: [14],
    related: ['missions', 'elimination'],
    otherBoxes: [
      {
        says: 'Drawing your own color means that you must hold 24 territories.',
        in: { germanyOlder: 'back cover' },
      },
    ],
  },
  'capital-risk': {
    question: 'How does Capital Risk work?',
    answer:
      'In Capital Risk each player picks a headquarters, and you win by capturing all the others while holding your own.',
    detail:
      'By agreement, any two will do with four players, and any three with five or six. Losing yours does not put you out. A headquarters has no bonus in battle, and its card joins no set.',
    basis: ['printed', 'follows'],
    pages: [12, 13],
    related: ['winning', 'editions', 'ending-early'],
    otherBoxes: [
      { says: 'Capitals defend with three dice: choose the Capital rules here.', in: { app: '' } },
    ],
  },
  alliances: {
    question: 'Are alliances and deals allowed?',
    answer:
      'The booklet says nothing about alliances, truces, or giving away armies or cards, and nothing in it enforces a deal.',
    detail: 'Whatever your table allows is a house rule.',
    basis: ['silent'],
    pages: [],
    related: ['card-secrecy', 'forgotten'],
    otherBoxes: [{ says: 'Deals and table talk are welcome.', in: { ad2210: '2' } }],
  },
  forgotten: {
    question: 'What if you forget your card or your armies?',
    answer:
      'The booklet says nothing about a forgotten card or forgotten armies, so any answer is a house rule.',
    detail: 'A table rule that we suggest: you may take them until the next player has rolled.',
    basis: ['silent'],
    pages: [],
    related: ['capture-card', 'reinforcements', 'misrolls'],
  },
} as const satisfies Record<string, Ruling>;
