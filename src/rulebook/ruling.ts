import type { Face } from '../rules/die.js';
import type { Armies } from '../rules/side.js';
import type { Variant, VariantId } from '../rules/variant.js';

/** How firmly the booklet supports a ruling. */
export type Basis = 'printed' | 'follows' | 'optional' | 'silent' | 'math' | 'other-edition';

/** A computed chart or table, drawn by `screens/rules/RulingFigure.tsx`. */
export type Figure = 'pairs-won' | 'pairs-lost' | 'armies-needed' | 'failures' | 'variants';

export type Sentences = string | ((variant: Variant, id: VariantId) => string);

export interface Example {
  readonly attacker: readonly Face[];
  readonly defender: readonly Face[];
  readonly armies?: Armies;
}

/** One record is the whole ruling. Its key in its topic's file is its id, which never changes. */
export interface Ruling {
  readonly question: string;
  /** One sentence, with no Yes or No: it must read true however the question was turned. */
  readonly answer: Sentences;
  readonly detail: Sentences;
  readonly basis: readonly Basis[];
  /** In the US booklet of 1993. */
  readonly pages: readonly number[];
  /** The ids of two or more other rulings. */
  readonly related: readonly string[];
  /** The rules that its sentences follow. A variant that changes one is cited in the booklet's place. */
  readonly dependsOn?: readonly (keyof Variant)[];
  readonly example?: Example;
  readonly figure?: Figure;
}
