import { WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import type { Face } from '../../rules/die.js';
import type { Territory } from '../../rules/map.js';
import type { BySide } from '../../rules/side.js';
import type { BeliefId } from './belief.js';
import type { Exercise, ExerciseRoll } from './exercise.js';
import { MAP_CHAPTERS } from '../map/lessons.js';

export interface Lesson {
  /** Two neighbors to fight over. */
  readonly places: BySide<Territory>;
  /** The dice shown as the lesson's icon on the course map. */
  readonly emblem: BySide<readonly Face[]>;
  /** The false beliefs that its exercises expose. */
  readonly corrects: readonly BeliefId[];
  /** The exercises' dice are samples: each run draws others that make the same point. */
  readonly exercises: readonly Exercise[];
  /** An optional lesson, listed after the core lessons, their battle and the map lessons. */
  readonly isBonus?: boolean;
}

const armies = (attacker: number, defender: number) => ({ attacker, defender });

function roll(attacker: Face[], defender: Face[], on = armies(5, 3)): ExerciseRoll {
  return { attacker, defender, armies: on };
}

const from = (attacker: Territory, defender: Territory) => ({ attacker, defender });

const WIN = roll([5], [2], armies(3, 2));
const LOSS = roll([1], [4], armies(3, 2));
const SPLIT = roll([2, 3, 6], [5, 4]);
const CAPTURE = roll([2, 6, 5], [3], armies(5, 1));

/** In the order taught. A key is a public address, so it never changes. */
const COURSE = {
  'first-roll': {
    places: from('Peru', 'Brazil'),
    emblem: { attacker: [6], defender: [4] },
    corrects: [],
    exercises: [
      { kind: 'throw', roll: WIN },
      { kind: 'remove', roll: WIN },
      { kind: 'throw', roll: LOSS },
      { kind: 'predict', roll: LOSS },
    ],
  },
  ties: {
    places: from('Alaska', 'Kamchatka'),
    emblem: { attacker: [5], defender: [5] },
    corrects: ['attacker-wins-ties', 'tie-costs-nobody'],
    exercises: [
      { kind: 'remove', roll: roll([4], [4], armies(3, 2)) },
      { kind: 'predict', roll: roll([6, 3], [6, 3], armies(4, 3)) },
    ],
  },
  pairing: {
    places: from('China', 'India'),
    emblem: { attacker: [6, 3], defender: [5, 4] },
    corrects: ['pair-as-rolled', 'first-pair-only'],
    exercises: [
      { kind: 'pair', roll: SPLIT },
      { kind: 'remove', roll: SPLIT },
    ],
  },
  'how-many-dice': {
    places: from('Iceland', 'Greenland'),
    emblem: { attacker: [5, 3, 2], defender: [4, 1] },
    corrects: ['three-armies-roll-three', 'defender-keeps-one-back', 'loses-more-than-rolled'],
    exercises: [
      { kind: 'announce', side: 'attacker', armies: armies(3, 3) },
      { kind: 'announce', side: 'defender', armies: armies(4, 2) },
      { kind: 'predict', roll: roll([3], [6, 5], armies(4, 3)) },
    ],
  },
  capture: {
    places: from('Congo', 'East Africa'),
    emblem: { attacker: [6, 5], defender: [1] },
    corrects: ['one-army-moves-in', 'defender-rerolls'],
    exercises: [
      { kind: 'throw', roll: CAPTURE },
      { kind: 'predict', roll: CAPTURE },
      { kind: 'move-in', bound: 'least', roll: CAPTURE },
      { kind: 'judge-reroll', side: 'defender', expert: false, roll: roll([6, 4], [2, 1]) },
    ],
  },
  'second-pair': {
    places: from('Siam', 'Indonesia'),
    isBonus: true,
    emblem: { attacker: [6, 4], defender: [6, 2] },
    corrects: ['first-pair-only', 'add-the-dice'],
    exercises: [
      { kind: 'remove', roll: WORKED_EXAMPLE },
      { kind: 'predict', roll: roll([2, 6], [3, 5], armies(3, 4)) },
      { kind: 'predict', roll: roll([4, 4, 4], [5]) },
    ],
  },
  'spare-dice': {
    places: from('Mongolia', 'Japan'),
    isBonus: true,
    emblem: { attacker: [3], defender: [6, 5] },
    corrects: ['every-die-risks-an-army', 'loses-more-than-rolled'],
    exercises: [
      { kind: 'remove', roll: roll([2, 4, 1], [5, 3]) },
      { kind: 'predict', roll: roll([3], [6, 5], armies(4, 3)) },
    ],
  },
  're-rolls': {
    places: from('Ukraine', 'Ural'),
    isBonus: true,
    emblem: { attacker: [1, 6], defender: [2] },
    corrects: ['defender-rerolls', 'defender-looks-first'],
    exercises: [
      { kind: 'judge-reroll', side: 'attacker', expert: false, roll: roll([1, 3], [4]) },
      { kind: 'judge-reroll', side: 'attacker', expert: true, roll: roll([2, 5, 1], [4, 3]) },
      { kind: 'judge-reroll', side: 'defender', expert: true, roll: roll([4, 6, 2], [1, 5]) },
      { kind: 'judge-look', roll: roll([5, 6, 5], [2]) },
    ],
  },
  'the-edge': {
    places: from('Ontario', 'Quebec'),
    isBonus: true,
    emblem: { attacker: [6, 4, 2], defender: [5] },
    corrects: ['defender-is-favorite', 'one-die-holds-better'],
    exercises: [
      { kind: 'favorite', armies: armies(2, 1) },
      { kind: 'favorite', armies: armies(5, 5) },
      { kind: 'hold', armies: armies(5, 3) },
    ],
  },
} satisfies Record<string, Lesson>;

export type LessonId = keyof typeof COURSE;

export const LESSONS: Readonly<Record<LessonId, Lesson>> = COURSE;

export const LESSON_IDS = Object.keys(COURSE) as LessonId[];

export function isLessonId(id: unknown): id is LessonId {
  return LESSON_IDS.some((known) => known === id);
}

export const CORE_LESSONS = LESSON_IDS.filter((id) => !LESSONS[id].isBonus);
export const BONUS_LESSONS = LESSON_IDS.filter((id) => LESSONS[id].isBonus);

/** Everything that earns stars, in order. The core ends in a battle, which leads on to the map. */
export const CHAPTERS = [...CORE_LESSONS, 'brazil', ...MAP_CHAPTERS, ...BONUS_LESSONS] as const;
export type Chapter = (typeof CHAPTERS)[number];

/** The last lesson that corrects this belief, since that one treats it in most depth. */
export function lessonCorrecting(belief: BeliefId): LessonId | undefined {
  return LESSON_IDS.findLast((id) => LESSONS[id].corrects.includes(belief));
}
