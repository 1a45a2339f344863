import type { Face } from '../../rules/die.js';
import type { BySide } from '../../rules/side.js';
import { WORKED_EXAMPLE } from '../ruling.js';
import type { BeliefId } from './belief.js';
import type { Exercise, Throw } from './exercise.js';

export interface Lesson {
  /** The dice that stand for it on the course map; `null` for one not yet thrown. */
  readonly emblem: BySide<readonly (Face | null)[]>;
  readonly corrects: readonly BeliefId[];
  readonly exercises: readonly Exercise[];
}

const armies = (attacker: number, defender: number) => ({ attacker, defender });

function roll(attacker: Face[], defender: Face[], on = armies(5, 3)): Throw {
  return { attacker, defender, armies: on };
}

/** In the order taught. A key is a public address, so it never changes. */
const COURSE = {
  'first-roll': {
    emblem: { attacker: [6], defender: [4] },
    corrects: [],
    exercises: [
      { kind: 'announce', side: 'attacker', armies: armies(5, 3) },
      { kind: 'throw', roll: roll([3, 6, 5], [2, 4]) },
      { kind: 'pair', roll: roll([3, 6, 5], [2, 4]) },
      { kind: 'remove', roll: roll([6, 5, 3], [4, 2]) },
    ],
  },
  ties: {
    emblem: { attacker: [5], defender: [5] },
    corrects: ['attacker-wins-ties', 'tie-costs-nobody'],
    exercises: [
      { kind: 'remove', roll: roll([4], [4], armies(2, 2)) },
      { kind: 'predict', roll: roll([6, 3], [6, 3], armies(4, 3)) },
    ],
  },
  pairing: {
    emblem: { attacker: [6, 2], defender: [5] },
    corrects: ['pair-as-rolled', 'add-the-dice'],
    exercises: [
      { kind: 'pair', roll: roll([2, 4, 6], [5, 3]) },
      { kind: 'remove', roll: roll([3, 6], [5, 2], armies(3, 3)) },
      { kind: 'predict', roll: roll([4, 4, 4], [5]) },
    ],
  },
  'second-pair': {
    emblem: { attacker: [6, 4], defender: [6, 2] },
    corrects: ['first-pair-only'],
    exercises: [
      { kind: 'remove', roll: WORKED_EXAMPLE },
      { kind: 'predict', roll: roll([2, 6], [3, 5], armies(3, 4)) },
    ],
  },
  'spare-dice': {
    emblem: { attacker: [3], defender: [6, 5] },
    corrects: ['every-die-risks-an-army', 'loses-more-than-rolled'],
    exercises: [
      { kind: 'remove', roll: roll([2, 4, 1], [5, 3]) },
      { kind: 'predict', roll: roll([3], [6, 5], armies(4, 3)) },
    ],
  },
  'how-many-dice': {
    emblem: { attacker: [null, null], defender: [null] },
    corrects: ['three-armies-roll-three', 'defender-keeps-one-back', 'defender-looks-first'],
    exercises: [
      { kind: 'announce', side: 'attacker', armies: armies(3, 3) },
      { kind: 'judge-dice', side: 'defender', dice: 2, armies: armies(4, 2) },
      { kind: 'judge-look', roll: roll([5, 6, 5], [2]) },
      { kind: 'announce', side: 'defender', armies: armies(2, 4) },
    ],
  },
  're-rolls': {
    emblem: { attacker: [1, null], defender: [2] },
    corrects: ['defender-rerolls'],
    exercises: [
      { kind: 'judge-reroll', side: 'attacker', expert: false, roll: roll([1, 3], [4]) },
      { kind: 'judge-reroll', side: 'attacker', expert: true, roll: roll([2, 5, 1], [4, 3]) },
      { kind: 'judge-reroll', side: 'defender', expert: true, roll: roll([4, 6, 2], [1, 5]) },
    ],
  },
  capture: {
    emblem: { attacker: [6, 5], defender: [1] },
    corrects: ['one-army-moves-in'],
    exercises: [
      { kind: 'move-in', bound: 'least', roll: roll([2, 6, 5], [3], armies(5, 1)) },
      { kind: 'move-in', bound: 'most', roll: roll([4, 5], [1, 3], armies(5, 2)) },
    ],
  },
  'the-edge': {
    emblem: { attacker: [null, null, null], defender: [null] },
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

export function lessonsCorrecting(belief: BeliefId): LessonId[] {
  return LESSON_IDS.filter((id) => LESSONS[id].corrects.includes(belief));
}
