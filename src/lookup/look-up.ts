import { VARIANTS, isVariantId, type VariantId } from '../rules/variant.js';
import { fieldsOf } from '../rules/violation.js';
import { readNotation } from './notation/read-notation.js';
import { findRulings } from './questions/find-rulings.js';
import { MOST_CHARACTERS, type Reading } from './reading.js';

export interface LookUpOptions {
  /** Decides which reading is likeliest. Classic when left out. */
  readonly variant?: VariantId;
}

/** What a typed roll or question may mean, likeliest first. Empty when nothing fits. */
export function lookUp(text: string, options?: LookUpOptions): Reading[] {
  if (typeof text !== 'string') return [];
  if (text.length > MOST_CHARACTERS) return [{ kind: 'too-long', limit: MOST_CHARACTERS }];

  const { variant } = fieldsOf(options);
  const notation = readNotation(text, VARIANTS[isVariantId(variant) ? variant : 'classic']);
  const { readings, isQuestion, opposesSides, remarks } = notation;
  if (!isQuestion) return [...readings, ...rulingsFor(remarks.join(' '))];

  const rulings = rulingsFor(text);
  return opposesSides || rulings.length === 0 ? [...rulings, ...readings] : rulings;
}

/** A plain roll asks nothing, and so never pays for building the index. */
function rulingsFor(question: string): Reading[] {
  return question.trim() ? findRulings(question).map((id) => ({ kind: 'rule', id })) : [];
}
