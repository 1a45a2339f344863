import * as answers from '../../text/it/answers.js';
import { findByIndex } from '../indexed.js';
import { interpretWith } from '../interpret.js';
import { tokensBy } from '../vocabulary.js';
import { PLAYERS_WORDS } from './players-words.js';
import { VOCABULARY } from './vocabulary.js';

export { fieldsFor, readFields } from '../fields.js';

export const interpret = interpretWith({
  language: 'it',
  ...tokensBy(VOCABULARY),
  findRulings: findByIndex(answers, PLAYERS_WORDS, VOCABULARY),
});
