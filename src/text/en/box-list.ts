import type { BoxId } from '../../rules/edition.js';
import { BOX_TEXT } from './boxes.js';

export const boxListText = {
  which: 'Which box is on your table?',
  withTell: (box: BoxId) => `${BOX_TEXT[box].name}: ${BOX_TEXT[box].tell.toLowerCase()}`,
  none: 'Not sure',
  noneTell: 'We will ask you whenever the boxes differ',
  stars: 'We do not cover the boxes with stars on their cards (2008, 2010).',
  pickOnce: 'Pick yours once, and every answer follows it.',
};
