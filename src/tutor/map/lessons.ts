import type { Move, Play } from './play.js';

/** A position and what is asked of it. It holds no answer: `moves.ts` rules on every move. */
export interface TurnStep {
  /** What changes before this step. The rest stays as the previous step left it. */
  readonly start?: Partial<Play>;
  /** Used instead of `start` where the box deals its territories. */
  readonly dealt?: Partial<Play>;
  /** A move to rule on. Without one, the learner plays until the phase changes. */
  readonly judge?: Move;
}

/** The armies on each territory. The rival's are negative. */
export const map = (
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

export const FIVE_CARDS: Play['hand'] = ['infantry', 'cavalry', 'infantry', 'artillery', 'cavalry'];

/** In the order taught. A key is a public address, so it never changes. */
const COURSE = {
  'the-goal': [{ dealt: { phase: 'add', armies: map(-1, 1, 1, -1, 1, -1), toPlace: 3 } }],
  'new-armies': [
    { start: { phase: 'count', armies: map(-2, 2, 3, -3, 1, -2), elsewhere: 11 } },
    {},
    { start: { phase: 'count', armies: map(-2, 2, 1, 3, 1, -2), elsewhere: 9 } },
    { start: { phase: 'count', armies: map(3, -2, -1, -3, -1, 2), elsewhere: 3 } },
  ],
  'an-attack': [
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
  fortify: [
    { start: { phase: 'fortify', armies: map(-4, 3, 1, 3, 6, -2) } },
    { judge: { kind: 'attack', from: 'Venezuela', to: 'Central America' } },
  ],
  cards: [
    {
      start: {
        phase: 'card',
        armies: map(-2, 3, 1, 3, 1, -2),
        captures: 2,
        hand: ['infantry', 'cavalry', 'infantry'],
      },
    },
    { start: { phase: 'trade' } },
    {
      start: { phase: 'attack', hand: ['cavalry', 'cavalry', 'cavalry'] },
      judge: { kind: 'trade', cards: [0, 1, 2] },
    },
    { start: { phase: 'trade', hand: FIVE_CARDS }, judge: { kind: 'pass' } },
  ],
} satisfies Record<string, readonly TurnStep[]>;

export type TurnLessonId = keyof typeof COURSE;

export const TURN_LESSONS: Readonly<Record<TurnLessonId, readonly TurnStep[]>> = COURSE;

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
