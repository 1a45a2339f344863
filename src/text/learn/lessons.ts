import type { LessonId } from '../../tutor/learn/lessons.js';

interface LessonText {
  readonly title: string;
  /** One for each of the first exercises. They run out, so that the help fades. */
  readonly hints: readonly string[];
  readonly takeaway: string;
}

export const LESSON_TEXT: Readonly<Record<LessonId, LessonText>> = {
  'first-roll': {
    title: 'The higher die wins',
    hints: [
      'Step 1: announce. One army stays home. The rest may roll a die each, up to three.',
      'Step 2: roll. The defender has announced two dice.',
      'Step 3: compare. Highest meets highest, then the next two.',
      'Step 4: each pair that the red die wins costs the defender an army.',
    ],
    takeaway: 'Announce, roll together, and pair the dice. The lower die of a pair loses an army.',
  },
  ties: {
    title: 'Ties',
    hints: ['Step 5: the attack die has to be higher to win.'],
    takeaway: 'The defender wins every tie, and each one costs the attacker an army.',
  },
  pairing: {
    title: 'Sort, then pair',
    hints: ['Dice land in any order. Start with each side’s best.'],
    takeaway: 'Highest meets highest. Totals, doubles and the order of landing mean nothing.',
  },
  'second-pair': {
    title: 'The second pair',
    hints: ['Alice attacks Bob in Brazil. Step 6: settle the next pair too.'],
    takeaway: 'The second pair always counts, so both sides can lose an army on one roll.',
  },
  'spare-dice': {
    title: 'Spare dice',
    hints: ['Count the pairs, not the dice.'],
    takeaway: 'Each pair costs one army. A die with no partner wins nothing and costs nothing.',
  },
  'how-many-dice': {
    title: 'How many dice',
    hints: ['One attacking army always stays home.'],
    takeaway:
      'The attacker needs more armies than dice, the defender one army a die. Both announce before anyone rolls, and either may roll fewer.',
  },
  're-rolls': {
    title: 'Cards and re-rolls',
    hints: [],
    takeaway:
      'In the standard game nobody re-rolls. An expert rule lets the attacker, but never the defender.',
  },
  capture: {
    title: 'Capture and move in',
    hints: ['Look at how many dice made the capture.'],
    takeaway: 'Move in at least one army for each die of the last roll, and leave one behind.',
  },
  'the-edge': {
    title: 'Who has the edge',
    hints: ['Remember who wins a tie.'],
    takeaway: 'Ties favor the defender, but more dice outweigh them. More dice help either side.',
  },
};
