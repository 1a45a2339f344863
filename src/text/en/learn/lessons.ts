import type { LessonId } from '../../../tutor/learn/lessons.js';

interface LessonText {
  readonly title: string;
  /** One for each of the first exercises. They run out, so that the help fades. */
  readonly hints: readonly string[];
  readonly takeaway: string;
}

export const LESSON_TEXT: Readonly<Record<LessonId, LessonText>> = {
  'first-roll': {
    title: 'A first roll',
    hints: ['The defender holds it.', 'The lower die loses an army.', 'Both roll together.'],
    takeaway: 'The lower die loses one army.',
  },
  ties: {
    title: 'Ties',
    hints: ['The attacker must roll higher.', 'Two dice each make two pairs.'],
    takeaway: 'Ties go to the defender.',
  },
  pairing: {
    title: 'Two pairs',
    hints: ['Highest meets highest.'],
    takeaway: 'Sort the dice, and settle both pairs.',
  },
  'how-many-dice': {
    title: 'How many dice',
    hints: [
      'Every army but one earns a die, up to three.',
      'Each army earns a die, up to two.',
      'Count the pairs.',
    ],
    takeaway: 'Announce your dice before you roll.',
  },
  capture: {
    title: 'Capture',
    hints: ['', '', 'One moves in for each attack die.'],
    takeaway: 'Move in at least one army per die, and leave one behind.',
  },
  'second-pair': {
    title: 'The second pair',
    hints: ['Settle the next pair too.'],
    takeaway: 'The second pair always counts, and totals never do.',
  },
  'spare-dice': {
    title: 'Spare dice',
    hints: ['Count the pairs, not the dice.'],
    takeaway: 'A die with no partner wins nothing and costs nothing.',
  },
  're-rolls': {
    title: 'Cards and re-rolls',
    hints: [],
    takeaway: 'Only an attacker may ever re-roll, and only under an expert rule.',
  },
  'the-edge': {
    title: 'Who has the edge',
    hints: ['Remember who wins a tie.'],
    takeaway: 'Ties favor the defender, but more dice outweigh them. More dice help either side.',
  },
};
