import type { Ruling } from './ruling.js';
import { inWords } from './wording.js';

export const WINNING = {
  winning: {
    question: 'How do you win?',
    answer: ({ goal }) =>
      goal === 'world'
        ? 'You win by holding all 42 territories.'
        : 'You win by being the first to meet your secret objective.',
    basis: ['printed'],
    source: 'goal',
    notes: {
      current: 'The booklet leads with a game that is won by a mission instead.',
      'us-1993': 'Secret Mission, Capital Risk and the two-player game have goals of their own.',
      'germany-2004': 'The mission game has a goal of its own.',
    },
    elsewhere: [{ says: 'The game is won by a secret objective.', in: { war: '2' } }],
    related: ['ending-early', 'missions', 'capital-risk'],
  },
  'ending-early': {
    question: 'What if you must stop early, or someone leaves?',
    answer: ({ hasTimedEnding }) =>
      hasTimedEnding
        ? 'An optional timed ending stops the game early, and is scored by territories.'
        : 'The 1993 booklet has no rule for stopping early, for a time limit or for a player who leaves.',
    detail: ({ hasTimedEnding }) =>
      hasTimedEnding
        ? 'A table rule that we suggest: a leaver’s armies stay, and only defend.'
        : 'Table rules that we suggest: a leaver’s armies stay and only defend, like neutrals. To stop early, finish the round and count territories.',
    basis: ['silent'],
    source: 'hasTimedEnding',
    related: ['game-length', 'capital-risk', 'winning'],
  },
  missions: {
    question: 'How does Secret Mission work?',
    answer: ({ missionsEach, goal }) =>
      missionsEach === 1
        ? `${goal === 'objective' ? 'In every game' : 'In Secret Mission'} each player gets one hidden mission, and the first to fulfill theirs and show it wins.`
        : `In the mission game each player gets ${inWords(missionsEach)} hidden missions, and the first to fulfill them all wins.`,
    differs: ({ missionsEach }) => `each player gets ${inWords(missionsEach)} and needs them all`,
    basis: ['printed'],
    source: 'missionsEach',
    notes: {
      'us-1993': 'It is for three to six players, and territories are dealt.',
      'germany-2004': 'Holding all 42 territories wins too.',
    },
    related: ['mission-done', 'mission-list', 'mission-colors'],
  },
  'mission-done': {
    question: 'When is a mission complete?',
    answer: ({ missionsEach }) =>
      missionsEach === 1
        ? 'A mission wins as soon as it is complete and its card is shown.'
        : `You declare a mission by showing its card once it is complete, one a turn at most, and it takes all ${inWords(missionsEach)} to win.`,
    detail: 'The card’s own wording decides what counts.',
    differs: ({ missionsEach }) => `it takes ${inWords(missionsEach)}, declared one a turn`,
    basis: ['printed', 'follows', 'silent'],
    source: 'missionsEach',
    notes: {
      'us-1993':
        'Nothing ties it to attacking, so fortifying or another player’s move can complete it. The booklet does not cover two players completing theirs at once.',
      'germany-2004': 'Once fulfilled, a mission stays fulfilled.',
    },
    elsewhere: [
      {
        says: 'Of two completed at once, the player who made the capture wins.',
        in: { germanyOlder: '10' },
      },
    ],
    related: ['missions', 'mission-colors', 'mission-list'],
  },
  'mission-list': {
    question: 'Which missions are there?',
    answer: ({ missionCards }) =>
      `${missionCards ? `There are ${missionCards} missions, each` : 'Each mission is'} spelled out on a card of its own, and that wording decides.`,
    differs: ({ missionCards }) => `there are ${missionCards}`,
    basis: ['printed', 'silent'],
    source: 'missionCards',
    notes: {
      'us-1993':
        'The 1993 booklet does not list them, and the unused ones go back in the box unseen.',
    },
    elsewhere: [
      {
        says: 'There are 14. Hold North America with Africa, or with Australia. Hold Asia with South America, or with Africa. Hold Europe with South America, or with Australia, and any third continent. Hold 24 territories, or 18 with two armies on each. Or destroy a color: one mission for each of six.',
        in: { germanyOlder: 'back cover' },
      },
    ],
    related: ['missions', 'mission-done', 'mission-colors'],
  },
  'mission-colors': {
    question: 'What about a mission to destroy a color?',
    answer:
      'A mission to destroy a color counts even if someone else destroys it, and missions that name unused colors are removed before the game.',
    detail: 'The 1993 booklet does not say what to do if you draw your own color.',
    basis: ['printed', 'silent'],
    source: { 'us-1993': '14' },
    elsewhere: [
      {
        says: 'Drawing your own color means that you must hold 24 territories.',
        in: { germanyOlder: 'back cover' },
      },
    ],
    related: ['missions', 'mission-done', 'elimination'],
  },
  'capital-risk': {
    question: 'How does Capital Risk work?',
    answer:
      'In Capital Risk each player picks a headquarters, and you win by capturing all the others while holding your own.',
    detail:
      'By agreement, any two will do with four players, and any three with five or six. Losing yours does not put you out. A headquarters has no bonus in battle, and its card joins no set.',
    basis: ['printed', 'follows'],
    source: { 'us-1993': '12, 13' },
    elsewhere: [
      {
        says: 'Capitals defend with three dice. Choose that special battle under More on the Battle screen.',
        in: { app: '' },
      },
    ],
    related: ['winning', 'editions', 'ending-early'],
  },
  alliances: {
    question: 'Are alliances and deals allowed?',
    answer:
      'The 1993 booklet says nothing about alliances, truces, or giving away armies or cards, and nothing in it enforces a deal.',
    detail: 'So nothing stops an attack on an ally. Whatever your table allows is a house rule.',
    basis: ['silent'],
    source: { 'us-1993': '' },
    elsewhere: [{ says: 'Deals and table talk are welcome.', in: { ad2210: '2' } }],
    related: ['card-secrecy', 'forgotten'],
  },
  forgotten: {
    question: 'What if you forget your card or your armies?',
    answer:
      'The 1993 booklet says nothing about a forgotten card or forgotten armies, so any answer is a house rule.',
    detail: 'A table rule that we suggest: you may take them until the next player has rolled.',
    basis: ['silent'],
    source: { 'us-1993': '' },
    related: ['capture-card', 'late-trade', 'misrolls'],
  },
} as const satisfies Record<string, Ruling>;
