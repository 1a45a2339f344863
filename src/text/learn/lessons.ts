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
      'Red attacks a territory that white holds. Each figure is an army. One red army stays behind, and the rest may roll a die each, up to three.',
      'Step 1 was to announce the dice: three against two. Step 2 is to roll.',
      'Step 3: highest meets highest. The next highest make a second pair.',
      'Steps 4 to 6: in each pair, the lower die costs its side an army.',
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
    hints: ['One attacking army always stays behind.'],
    takeaway:
      'The attacker rolls up to three dice and needs more armies than dice. The defender rolls up to two, with an army for each. Both announce first, and either may roll fewer.',
  },
  're-rolls': {
    title: 'Cards and re-rolls',
    hints: [],
    takeaway:
      'In the standard game nobody re-rolls. An expert rule lets an attacker with the right card re-roll one die. A defender never may.',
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
