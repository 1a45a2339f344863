import type { Move, Play } from '../../rules/play.js';

/** A position and what is asked of it. It holds no answer: `rules/moves.ts` rules on every move. */
export interface TurnStep {
  /** What changes before it. The rest is as the step before left it. */
  readonly start?: Partial<Play>;
  /** A move to rule on. Without one, the learner plays until the phase changes. */
  readonly judge?: Extract<Move, { kind: 'attack' }>;
}

export interface TurnLesson {
  readonly title: string;
  readonly takeaway: string;
  readonly steps: readonly TurnStep[];
}

/** From north to south, and then North Africa. The rival's count down. */
const map = (
  central: number,
  venezuela: number,
  peru: number,
  brazil: number,
  argentina: number,
  africa: number,
) => ({
  'Central America': central,
  Venezuela: venezuela,
  Peru: peru,
  Brazil: brazil,
  Argentina: argentina,
  'North Africa': africa,
});

export const EMPTY_MAP: Play = {
  armies: map(0, 0, 0, 0, 0, 0),
  elsewhere: 0,
  phase: 'claim',
  toPlace: 0,
  hand: [],
  deck: ['artillery', 'infantry', 'cavalry', 'infantry'],
  setsTraded: 0,
  captures: 0,
  battle: null,
};

/** In the order taught. A key is a public address, so it never changes. */
const COURSE = {
  'the-goal': {
    title: 'The goal',
    takeaway: 'Share out the map, then fight for all of it.',
    steps: [{}],
  },
  'new-armies': {
    title: 'New armies',
    takeaway: 'One army for every three territories, and more for a whole continent.',
    steps: [
      { start: { phase: 'count', armies: map(-2, 2, 3, -3, 1, -2), elsewhere: 11 } },
      {},
      { start: { phase: 'count', armies: map(-2, 2, 1, 3, 1, -2), elsewhere: 9 } },
    ],
  },
  'an-attack': {
    title: 'Choose an attack',
    takeaway: 'Attack a neighbor, from two armies or more. Then move in.',
    steps: [
      {
        start: { phase: 'attack', armies: map(-2, 1, 8, -1, 1, -2) },
        judge: { kind: 'attack', from: 'Argentina', to: 'Brazil' },
      },
      { judge: { kind: 'attack', from: 'Peru', to: 'North Africa' } },
      {},
      {},
      {
        start: { armies: map(-2, 1, 2, 3, 1, -2) },
        judge: { kind: 'attack', from: 'Brazil', to: 'North Africa' },
      },
    ],
  },
  fortify: {
    title: 'Fortify',
    takeaway: 'One move, after your last attack.',
    steps: [
      { start: { phase: 'fortify', armies: map(-4, 3, 1, 3, 6, -2) } },
      { judge: { kind: 'attack', from: 'Venezuela', to: 'Central America' } },
    ],
  },
  cards: {
    title: 'Cards',
    takeaway: 'A turn with a capture earns one card. A set of three buys armies.',
    steps: [
      {
        start: {
          phase: 'card',
          armies: map(-2, 3, 1, 3, 1, -2),
          captures: 2,
          hand: ['infantry', 'cavalry', 'infantry'],
        },
      },
      { start: { phase: 'trade' } },
    ],
  },
} satisfies Record<string, TurnLesson>;

export type TurnLessonId = keyof typeof COURSE;

export const TURN_LESSONS: Readonly<Record<TurnLessonId, TurnLesson>> = COURSE;

export const TURN_LESSON_IDS = Object.keys(COURSE) as TurnLessonId[];

/** Where "Take South America" begins. */
export const CAMPAIGN: Play = {
  ...EMPTY_MAP,
  armies: map(-3, -3, 4, -2, 2, -3),
  elsewhere: 9,
  phase: 'count',
  hand: ['infantry', 'cavalry'],
};

/** Everything that is played on the map. */
export const MAP_CHAPTERS = [...TURN_LESSON_IDS, 'south-america'] as const;

export type MapChapter = (typeof MAP_CHAPTERS)[number];

export function isMapChapter(id: unknown): id is MapChapter {
  return MAP_CHAPTERS.some((known) => known === id);
}
