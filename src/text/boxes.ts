import { BOX_TEXT } from '../rulebook/boxes.js';
import { and, quoted } from '../rulebook/wording.js';
import { BOX_IDS, type BoxId } from '../rules/edition.js';

const short = (box: BoxId | null) => (box ? BOX_TEXT[box].short : 'Any box');

export const boxText = {
  control: 'Your box',
  named: (box: BoxId) => `Your box: ${short(box)}`,
  short,
  /** Where the page follows a link, or a question, and not the reader's own box. */
  pageNamed: (box: BoxId | null) => `This page’s box: ${short(box)}`,
  /** Where the game took its box from a link, and the reader has chosen another or none. */
  gameNamed: (box: BoxId | null) => `This game’s box: ${short(box)}`,
  which: 'Which box is on your table?',
  withTell: (box: BoxId) => `${BOX_TEXT[box].name}: ${BOX_TEXT[box].tell.toLowerCase()}`,
  none: 'Not sure',
  noneTell: 'Answers hold for any Risk box, or ask',
  stars: 'Boxes whose cards carry stars (2008, 2010) are not covered.',
  pickOnce: 'Pick yours once, and every answer follows it.',
  unknown: (value: string) =>
    `There is no box called ${quoted(value)}. The boxes are ${and(BOX_IDS)}.`,
};
