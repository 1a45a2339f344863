import { isVariantId, type VariantId } from '../rules/variant.js';
import { fieldsOf } from '../rules/violation.js';
import { interpret } from './en/search.js';
import { publicReading, type Reading } from './reading.js';

interface LookUpOptions {
  /** Decides which reading is likeliest. Classic when left out. */
  readonly variant?: VariantId;
}

/** What a typed roll or question may mean, likeliest first. Empty when nothing fits. */
export function lookUp(text: string, options?: LookUpOptions): Reading[] {
  if (typeof text !== 'string') return [];
  const { variant } = fieldsOf(options);
  return interpret(text, isVariantId(variant) ? variant : 'classic').readings.map(publicReading);
}
