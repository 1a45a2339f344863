import {
  can,
  cannot,
  fact,
  meaning,
  must,
  pages,
  type Ruling,
  SILENT,
  suggestion,
} from './ruling.js';

const CAPITAL_RISK = pages('12, 13', null, null);

export const WINNING = {
  winning: {
    basis: 'printed',
    source: 'goal',
    points: { 'whole-world': fact(), 'most-territories': cannot(pages('10', '12', '3, 12')) },
    elsewhere: { objective: { war: '2' } },
    related: ['ending-early', 'missions', 'capital-risk'],
  },
  'ending-early': {
    basis: 'silent',
    source: 'hasTimedEnding',
    suggests: true,
    points: {
      'out-of-time': suggestion(),
      leaver: suggestion(SILENT),
      'hand-over': suggestion(SILENT),
    },
    related: ['game-length', 'capital-risk', 'winning'],
  },
  missions: {
    basis: 'printed',
    source: 'missionsEach',
    points: {
      secret: can(pages('14', '16, 17', '3, 4')),
      swap: cannot(SILENT),
      inherit: cannot(pages('', '16', '')),
      mission: meaning(),
    },
    related: ['mission-done', 'mission-list', 'mission-colors'],
  },
  'mission-done': {
    basis: 'printed',
    source: 'missionsEach',
    points: {
      'at-once': can(pages('13, 14', null, '10')),
      show: must(pages('14', '17', null)),
      'by-fortifying': can(pages('13, 14', null, '10')),
      'out-of-turn': can(pages('14', null, null)),
    },
    elsewhere: { twoAtOnce: { germanyOlder: '10' } },
    related: ['missions', 'mission-colors', 'mission-list'],
  },
  'mission-list': {
    basis: 'printed',
    source: 'missionCards',
    points: {
      'look-at-the-rest': cannot(pages('14', '16', null)),
      wording: fact(pages('13', '17', '10')),
    },
    elsewhere: { fourteen: { germanyOlder: 'cover' } },
    related: ['missions', 'mission-done', 'mission-colors'],
  },
  'mission-colors': {
    basis: 'printed',
    source: pages('14', '', ''),
    points: {
      'by-another': fact(),
      'unused-color': fact(),
      'own-color': suggestion(SILENT),
    },
    elsewhere: { ownColor: { germanyOlder: 'cover' } },
    related: ['missions', 'mission-done', 'elimination'],
  },
  'capital-risk': {
    basis: 'printed',
    source: pages('12, 13', '', ''),
    points: {
      'play-on': can(CAPITAL_RISK),
      'win-without': cannot(CAPITAL_RISK),
      bonus: cannot(CAPITAL_RISK),
      'in-a-set': cannot(CAPITAL_RISK),
      headquarters: meaning(CAPITAL_RISK),
    },
    elsewhere: { threeDice: { app: '' } },
    related: ['winning', 'editions', 'ending-early'],
  },
  alliances: {
    basis: 'silent',
    source: SILENT,
    points: {
      make: can(),
      break: can(),
      'give-cards': suggestion(),
      'give-armies': suggestion(),
      alliance: meaning(),
    },
    elsewhere: { welcome: { ad2210: '2' } },
    related: ['card-secrecy', 'teams', 'forgotten'],
  },
  forgotten: {
    basis: 'silent',
    source: SILENT,
    suggests: true,
    points: {
      card: suggestion(),
      armies: suggestion(),
      fortifying: suggestion(),
      'take-back': suggestion(),
      'house-rule': meaning(),
    },
    related: ['capture-card', 'late-trade', 'misrolls'],
  },
} as const satisfies Record<string, Ruling>;
