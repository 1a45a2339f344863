import {
  can,
  canIf,
  cannot,
  fact,
  type InForce,
  type Mark,
  meaning,
  pages,
  type Point,
  type Ruling,
  SILENT,
  suggestion,
} from './ruling.js';

const WITH_A_WILD = { 'any-two': 'can', pair: 'cannot', unclear: 'fact' } as const;
const wildWithAny: Point = { mark: ({ wildGoesWith }) => WITH_A_WILD[wildGoesWith] };

/** A case that arises only in some boxes. */
function onlyIf(arises: (rules: InForce) => unknown, mark: Mark): Point {
  return { mark: (rules) => (arises(rules) ? mark : null) };
}

export const CARDS = {
  'card-sets': {
    basis: 'printed',
    source: 'wildGoesWith',
    points: {
      'three-alike': can(),
      'one-of-each': can(),
      'wild-and-pair': can(),
      'wild-and-any': wildWithAny,
      'two-wilds': wildWithAny,
      'two-and-one': cannot(),
      'two-cards': cannot(),
      'any-territories': can(),
      'five-cards': fact(),
      set: meaning(),
      wild: meaning(pages('4, 7', '4, 7', '3, 6')),
    },
    related: ['set-values', 'when-to-trade', 'territory-bonus'],
    tool: 'card-set',
  },
  'set-values': {
    basis: 'printed',
    source: 'sets',
    points: {
      'everyones-trades': fact(),
      symbols: fact(),
      'keeps-rising': onlyIf(({ sets }) => 'step' in sets && sets.step, 'fact'),
      'second-set': onlyIf(({ sets }) => 'rising' in sets, 'fact'),
    },
    elsewhere: { same: { germanyOlder: '8, 9' } },
    related: ['card-sets', 'when-to-trade', 'territory-bonus'],
    tool: 'set-value',
  },
  'when-to-trade': {
    basis: 'printed',
    source: 'mustTradeAt',
    points: {
      'five-cards': { mark: ({ mustTradeAt }) => (mustTradeAt ? 'must' : 'can') },
      'hold-back': can(),
      'two-sets': can(pages('7', '7', null)),
      'just-drawn': cannot(pages('7, 10', '6, 7', '6, 9')),
      'out-of-turn': cannot(),
      trade: meaning(),
    },
    elsewhere: { five: { germanyOlder: '9', war: '7' } },
    related: ['card-sets', 'late-trade', 'elimination'],
  },
  'late-trade': {
    basis: 'follows',
    source: pages('7, 10', '7, 11', '6'),
    points: { 'after-attacking': cannot(), missed: suggestion(pages('', '', null)) },
    related: ['when-to-trade', 'elimination', 'forgotten'],
  },
  'territory-bonus': {
    basis: 'printed',
    source: 'ownCard',
    asks: true,
    points: {
      earned: canIf(({ ownCard }) => ownCard !== null),
      anywhere: {
        mark: ({ ownCard }) => ownCard && (ownCard.placed === 'anywhere' ? 'can' : 'cannot'),
      },
      'each-card': {
        mark: ({ ownCard }) =>
          ownCard && ({ card: 'can', turn: 'cannot', unclear: 'fact' } as const)[ownCard.per],
      },
      'not-yours': cannot(),
      'without-trading': cannot(),
      'take-territory': cannot(SILENT),
    },
    elsewhere: { each: { germanyOlder: '9', war: '7' } },
    related: ['set-values', 'card-sets'],
  },
  elimination: {
    basis: 'printed',
    source: 'elimination',
    asks: true,
    points: {
      'their-cards': can(),
      'last-blow': fact(),
      'trade-at-once': {
        mark: ({ elimination }) => (elimination.trade ? 'must' : 'cannot'),
        source: pages('10', '11', '6, 10'),
      },
      'few-cards': onlyIf(({ elimination }) => elimination.trade, 'cannot'),
      'extra-armies': cannot(),
      'too-weak': fact(),
      early: canIf(({ elimination }) => elimination.safeRounds === 0),
      'come-back': cannot(),
      eliminate: meaning(),
    },
    related: ['when-to-trade', 'capture-card', 'set-values'],
  },
  'card-secrecy': {
    basis: 'silent',
    source: SILENT,
    suggests: true,
    points: { hidden: suggestion(), count: suggestion(), hand: meaning() },
    elsewhere: { secret: { war: '7' } },
    related: ['when-to-trade', 'capture-card'],
  },
  'empty-deck': {
    basis: 'silent',
    source: 'emptyDeck',
    suggests: true,
    points: {
      reshuffle: suggestion(),
      values: onlyIf(({ sets }) => 'rising' in sets, 'suggestion'),
    },
    elsewhere: { reused: { germanyOlder: '9', war: '8' } },
    related: ['capture-card', 'card-sets', 'deck'],
  },
} as const satisfies Record<string, Ruling>;
