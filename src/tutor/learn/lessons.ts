import { WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import type { Face } from '../../rules/die.js';
import type { BySide } from '../../rules/side.js';
import type { BeliefId } from './belief.js';
import type { Exercise, ExerciseRoll } from './exercise.js';

export interface Lesson {
  readonly title: string;
  /** One for each of the first exercises. They run out, so that the help fades. */
  readonly hints: readonly string[];
  readonly takeaway: string;
  /** The dice that stand for it on the course map; `null` for one not yet thrown. */
  readonly emblem: BySide<readonly (Face | null)[]>;
  /** The false beliefs that its exercises expose. */
  readonly corrects: readonly BeliefId[];
  readonly exercises: readonly Exercise[];
}

const armies = (attacker: number, defender: number) => ({ attacker, defender });

function roll(attacker: Face[], defender: Face[], on = armies(5, 3)): ExerciseRoll {
  return { attacker, defender, armies: on };
}

/** In the order taught. A key is a public address, so it never changes. */
const COURSE = {
  'first-roll': {
    title: 'The higher die wins',
    hints: [
      'Red attacks a territory that white holds. Each figure is an army. One red army stays behind, and the rest may roll a die each, up to three.',
      'Step 1 was to announce the dice: three against two. Step 2 is to roll.',
      'Step 3: highest meets highest. The next highest make a second pair.',
      'Steps 4 to 6: in each pair, the lower die costs its side an army.',
    ],
    takeaway: 'Announce, roll together, and pair the dice. The lower die of a pair loses an army.',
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
    title: 'Ties',
    hints: ['Step 5: the attack die has to be higher to win.'],
    takeaway: 'The defender wins every tie, and each one costs the attacker an army.',
    emblem: { attacker: [5], defender: [5] },
    corrects: ['attacker-wins-ties', 'tie-costs-nobody'],
    exercises: [
      { kind: 'remove', roll: roll([4], [4], armies(2, 2)) },
      { kind: 'predict', roll: roll([6, 3], [6, 3], armies(4, 3)) },
    ],
  },
  pairing: {
    title: 'Sort, then pair',
    hints: ['Dice land in any order. Start with each side’s best.'],
    takeaway: 'Highest meets highest. Totals, doubles and the order of landing mean nothing.',
    emblem: { attacker: [6, 2], defender: [5] },
    corrects: ['pair-as-rolled', 'add-the-dice'],
    exercises: [
      { kind: 'pair', roll: roll([2, 4, 6], [5, 3]) },
      { kind: 'remove', roll: roll([3, 6], [5, 2], armies(3, 3)) },
      { kind: 'predict', roll: roll([4, 4, 4], [5]) },
    ],
  },
  'second-pair': {
    title: 'The second pair',
    hints: ['Alice attacks Bob in Brazil. Step 6: settle the next pair too.'],
    takeaway: 'The second pair always counts, so both sides can lose an army on one roll.',
    emblem: { attacker: [6, 4], defender: [6, 2] },
    corrects: ['first-pair-only'],
    exercises: [
      { kind: 'remove', roll: WORKED_EXAMPLE },
      { kind: 'predict', roll: roll([2, 6], [3, 5], armies(3, 4)) },
    ],
  },
  'spare-dice': {
    title: 'Spare dice',
    hints: ['Count the pairs, not the dice.'],
    takeaway: 'Each pair costs one army. A die with no partner wins nothing and costs nothing.',
    emblem: { attacker: [3], defender: [6, 5] },
    corrects: ['every-die-risks-an-army', 'loses-more-than-rolled'],
    exercises: [
      { kind: 'remove', roll: roll([2, 4, 1], [5, 3]) },
      { kind: 'predict', roll: roll([3], [6, 5], armies(4, 3)) },
    ],
  },
  'how-many-dice': {
    title: 'How many dice',
    hints: ['One attacking army always stays behind.'],
    takeaway:
      'The attacker rolls up to three dice and needs more armies than dice. The defender rolls up to two, with an army for each. Both announce first, and either may roll fewer.',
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
    title: 'Cards and re-rolls',
    hints: [],
    takeaway:
      'In the standard game nobody re-rolls. An expert rule lets an attacker with the right card re-roll one die. A defender never may.',
    emblem: { attacker: [1, null], defender: [2] },
    corrects: ['defender-rerolls'],
    exercises: [
      { kind: 'judge-reroll', side: 'attacker', expert: false, roll: roll([1, 3], [4]) },
      { kind: 'judge-reroll', side: 'attacker', expert: true, roll: roll([2, 5, 1], [4, 3]) },
      { kind: 'judge-reroll', side: 'defender', expert: true, roll: roll([4, 6, 2], [1, 5]) },
    ],
  },
  capture: {
    title: 'Capture and move in',
    hints: ['Look at how many dice made the capture.'],
    takeaway: 'Move in at least one army for each die of the last roll, and leave one behind.',
    emblem: { attacker: [6, 5], defender: [1] },
    corrects: ['one-army-moves-in'],
    exercises: [
      { kind: 'move-in', bound: 'least', roll: roll([2, 6, 5], [3], armies(5, 1)) },
      { kind: 'move-in', bound: 'most', roll: roll([4, 5], [1, 3], armies(5, 2)) },
    ],
  },
  'the-edge': {
    title: 'Who has the edge',
    hints: ['Remember who wins a tie.'],
    takeaway: 'Ties favor the defender, but more dice outweigh them. More dice help either side.',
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
