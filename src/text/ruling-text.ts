import type { Variant, VariantId } from '../rules/variant.js';

type Sentences = string | ((variant: Variant, id: VariantId) => string);

export interface RulingText {
  readonly question: string;
  /** One sentence, with no Yes or No: it must read true however the question was turned. */
  readonly answer: Sentences;
  readonly detail: Sentences;
}
