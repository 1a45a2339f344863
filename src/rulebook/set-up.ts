import {
  can,
  canIf,
  cannot,
  fact,
  meaning,
  must,
  pages,
  type Ruling,
  suggestion,
} from './ruling.js';

const TWO_PLAYERS = pages('11, 12', '13', null);

export const SET_UP = {
  'how-to-play': {
    basis: 'printed',
    source: pages('5-10', '5-12', '3-10'),
    points: { 'without-missions': canIf(({ goal }) => goal === 'world', pages('4', '4', '3')) },
    related: ['turn-order', 'starting-armies', 'battle-steps', 'winning'],
    dependsOn: ['tiesGoTo'],
    figure: 'ways-to-learn',
  },
  contents: {
    basis: 'printed',
    source: pages('3, 4', '2', '3'),
    points: { dice: fact(), wilds: fact() },
    related: ['pieces', 'deck', 'out-of-pieces'],
  },
  players: {
    basis: 'printed',
    source: 'players',
    points: {
      alone: cannot(),
      two: canIf(({ players }) => players.least <= 2),
      six: canIf(({ players }) => players.most >= 6),
      seven: cannot(),
    },
    related: ['two-players', 'starting-armies', 'teams'],
  },
  'game-length': {
    basis: 'printed',
    source: pages('1, 12', '', '2, 11-13'),
    points: { rounds: fact(pages('10', '12', '11')) },
    related: ['ending-early', 'capital-risk', 'players'],
  },
  'starting-armies': {
    basis: 'printed',
    source: 'startingArmies',
    points: { included: fact(pages('5', '5, 6', '4')), equal: fact(pages('5', '5', '4')) },
    related: ['claiming', 'two-players', 'players'],
    tool: 'starting-armies',
  },
  claiming: {
    basis: 'printed',
    source: 'territories',
    points: {
      pick: canIf(({ territories }) => territories === 'claimed'),
      apart: can(pages('5', '5', null)),
      'before-all-taken': cannot(pages('5', '5, 6', null)),
      'all-at-once': cannot(pages('5', '6', '5')),
      pile: can(pages('5', '6', '5')),
      share: cannot(pages('5', '6', '4')),
      claim: meaning(pages('5', '5', null)),
      setup: meaning(),
    },
    elsewhere: { dealt: { war: '2' } },
    related: ['starting-armies', 'dealing', 'first-player'],
  },
  dealing: {
    basis: 'follows',
    source: pages('5, 14', '5', '4'),
    points: { 'left-empty': cannot(), 'made-up-for': fact() },
    related: ['claiming', 'starting-armies', 'first-player'],
  },
  deck: {
    basis: 'printed',
    source: pages('4, 5', '4, 5', '4, 5'),
    points: {
      'missions-out': must(),
      'wilds-in': must(pages('5, 11, 14', '5, 13', '4, 5')),
      'first-hand': cannot(pages('5, 14', '5', '5')),
      deck: meaning(),
    },
    related: ['contents', 'capture-card', 'empty-deck'],
  },
  'first-player': {
    basis: 'printed',
    source: 'firstTurn',
    points: {
      left: fact(pages('5, 8', '6', '4')),
      'roll-again': fact(),
      tied: suggestion(pages('', '', '4')),
    },
    related: ['claiming', 'turn-order'],
  },
  'two-players': {
    basis: 'printed',
    source: 'twoPlayers',
    asks: true,
    points: {
      'attack-them': can(TWO_PLAYERS),
      'they-attack': cannot(TWO_PLAYERS),
      'they-grow': cannot(TWO_PLAYERS),
      'who-rolls': fact(TWO_PLAYERS),
      'win-without': can(TWO_PLAYERS),
      neutral: meaning(TWO_PLAYERS),
    },
    related: ['starting-armies', 'players', 'winning'],
  },
  teams: {
    basis: 'silent',
    source: pages('', '17, 18', ''),
    points: {
      'win-together': cannot(pages('10', null, '3')),
      'attack-teammate': cannot(pages(null, '18', null)),
      'share-territory': can(pages(null, '17', null)),
    },
    related: ['alliances', 'players', 'winning'],
  },
} as const satisfies Record<string, Ruling>;
