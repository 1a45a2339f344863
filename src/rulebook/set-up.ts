import type { InForce, Ruling } from './ruling.js';
import { and, capitalized, inWords, plural } from './wording.js';

const neutralColors = (count: number) =>
  `${inWords(count)} neutral ${plural(count, 'color', 'colors')}`;

const FIRST_TURN = {
  'first-roll': 'Whoever rolls highest on one die picks a territory first and also plays first.',
  'second-roll':
    'Whoever rolls highest on one die picks a territory first, and everyone rolls again for the first turn.',
  'ties-rolled-again': 'Whoever rolls highest on one die plays first, and a tie is rolled again.',
};

export const SET_UP = {
  'how-to-play': {
    question: 'How do you play Risk?',
    answer: ({ goal }) =>
      `On each turn you get new armies, attack neighbors with dice and make one move, until someone ${goal === 'world' ? 'holds all 42 territories' : 'meets their secret objective'}.`,
    detail: inFewLines,
    basis: ['printed'],
    source: { current: '', 'us-1993': '5-10', 'germany-2004': '5-12', risiko: '3-10' },
    related: ['turn-order', 'starting-armies', 'battle-steps', 'winning'],
    dependsOn: ['tiesGoTo'],
    figure: 'ways-to-learn',
  },
  players: {
    question: 'How many can play?',
    answer: ({ players: { least, most }, twoPlayers }) =>
      `${capitalized(inWords(least))} to ${inWords(most)} can play${twoPlayers ? ', and two play with neutral armies' : ''}.`,
    detail: ({ players }) => `There are no rules for ${inWords(players.most + 1)} or more.`,
    differs: ({ players }) => `${inWords(players.most)} at most can play`,
    basis: ['printed'],
    source: 'players',
    related: ['two-players', 'starting-armies'],
  },
  'game-length': {
    question: 'How long is a game, and for what ages?',
    answer: ({ hasTimedEnding }) =>
      hasTimedEnding
        ? 'The game is for ages 10 and up, and an optional timed ending can keep it short.'
        : 'The game is for ages 10 and up, and the 1993 booklet gives no playing time.',
    basis: ['printed', 'silent'],
    source: { 'us-1993': '1, 12', risiko: '2, 11-13' },
    notes: { 'us-1993': 'Its shorter game is Capital Risk.' },
    related: ['ending-early', 'capital-risk', 'players'],
  },
  'starting-armies': {
    question: 'How many armies does each player start with?',
    answer: ({ startingArmies }) =>
      `Each starts with ${and(
        Object.entries(startingArmies).map(([players, armies], at) =>
          at === 0
            ? `${armies} armies when ${inWords(Number(players))} play`
            : `${armies} with ${inWords(Number(players))}`,
        ),
      )}.`,
    differs: ({ startingArmies }) => `two players start with ${startingArmies[2]}`,
    basis: ['printed'],
    source: 'startingArmies',
    notes: { 'us-1993': 'With two players, the neutral color gets 40 as well.' },
    related: ['claiming', 'two-players', 'players'],
    tool: 'starting-armies',
  },
  claiming: {
    question: 'Are territories picked or dealt at the start?',
    answer: ({ territories }) =>
      territories === 'claimed'
        ? 'Players take turns putting one army on an empty territory until all 42 are taken, then add the rest to their own, one at a time.'
        : 'All 42 territories are dealt, and players then add the rest of their armies to their own.',
    basis: ['printed'],
    source: 'territories',
    notes: {
      current: 'Territories are dealt instead in a game with missions.',
      'us-1993': 'Territories are dealt instead in Secret Mission, and when two play (pp. 11, 14).',
    },
    elsewhere: [{ says: 'Territories are dealt.', in: { war: '2' } }],
    related: ['starting-armies', 'dealing', 'first-player'],
  },
  dealing: {
    question: 'Who gets the extra territories?',
    answer: ({ territories }) =>
      `With four or five players the 42 territories do not come out even, and two players hold one more: the first two ${territories === 'claimed' ? 'to claim, or the first two ' : ''}dealt to, from the dealer’s left.`,
    basis: ['printed', 'follows'],
    source: { 'us-1993': '5, 14', risiko: '4' },
    related: ['claiming', 'starting-armies', 'first-player'],
  },
  'first-player': {
    question: 'Who goes first?',
    answer: ({ firstTurn }) => FIRST_TURN[firstTurn],
    differs: ({ firstTurn }) =>
      firstTurn === 'second-roll' ? 'everyone rolls again for the first turn' : 'one roll decides',
    basis: ['printed'],
    source: 'firstTurn',
    notes: {
      'us-1993': 'Play goes to the left. The booklet does not say what to do if that roll is tied.',
    },
    related: ['claiming', 'turn-order'],
  },
  'two-players': {
    question: 'How does the two-player game work?',
    answer: ({ twoPlayers, startingArmies, players }) =>
      twoPlayers
        ? `Each player gets ${startingArmies[2]} armies and a share of the territories, and ${neutralColors(twoPlayers.neutrals)} ${plural(twoPlayers.neutrals, 'holds', 'hold')} the rest.`
        : `There is no game for two: it takes ${inWords(players.least)} players or more.`,
    differs: ({ twoPlayers, startingArmies }) =>
      `${startingArmies[2]} armies each, with ${neutralColors(twoPlayers?.neutrals ?? 0)}`,
    asks: true,
    basis: ['printed'],
    source: 'twoPlayers',
    notes: {
      'us-1993':
        'Each color is dealt 14 territories, and the neutral gets 40 armies too. In turn, each player places two armies of their own and one neutral.\nNeutrals never attack or gain armies, and the other player rolls for them. You win by taking all your opponent’s territories, even if neutrals survive.',
      'germany-2004':
        'Each player is dealt 9 territories, and each neutral color 6, with 24 armies. Neutrals can become allies.',
    },
    related: ['starting-armies', 'players', 'winning'],
  },
} as const satisfies Record<string, Ruling>;

function inFewLines({ territories, leastReinforcement, tiesGoTo }: InForce): string {
  return [
    `Set up: ${territories === 'claimed' ? 'claim the territories in turn' : 'deal the territories'}, and place your starting armies on your own.`,
    `Get armies: one for every three territories${leastReinforcement > 0 ? `, ${inWords(leastReinforcement)} at least` : ''}, and more for whole continents.`,
    `Attack, if you wish: highest die meets highest, and ties go to the ${tiesGoTo}.`,
    'Fortify, if you wish: one move between your own territories.',
    'Cards: a turn with a capture earns one, and a set of three is traded for armies.',
  ].join('\n');
}
