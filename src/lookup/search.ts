// A language's search is large and needs no React, so it is fetched apart: see components/parts.ts.
import type { VariantId } from '../rules/variant.js';
import type { fieldsFor, readFields } from './fields.js';
import type { Interpretation } from './interpret.js';

/** What each language's `search.ts` exports. */
export interface Search {
  readonly interpret: (text: string, variant: VariantId) => Interpretation;
  readonly fieldsFor: typeof fieldsFor;
  readonly readFields: typeof readFields;
}
