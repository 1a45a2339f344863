import { tokensOf } from '../grammar/parse.js';
import { interpretWith } from '../interpret.js';
import { findRulings } from './find-rulings.js';

export { fieldsFor, readFields } from '../fields.js';

export const interpret = interpretWith({
  language: 'en',
  formsIn: tokensOf,
  piecesIn: tokensOf,
  findRulings,
});
