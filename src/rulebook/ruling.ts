import type { BoxId, BoxRules, Edition } from '../rules/box.js';
import type { Variant } from '../rules/variant.js';
import type { CITED_BOXES } from './boxes.js';

/** How firmly the booklet supports a ruling. */
export type Basis = 'printed' | 'follows' | 'optional' | 'silent' | 'math' | 'other-edition';

/** A computed chart or table, drawn by `screens/rules/RulingFigure.tsx`. */
export type Figure =
  'pairs-won' | 'pairs-lost' | 'armies-needed' | 'failures' | 'variants' | 'ways-to-learn';

/** Something to work out for one's own game, by `text/work-out.ts`. */
export type Tool =
  'starting-armies' | 'reinforcements' | 'borders' | 'card-set' | 'set-value' | 'armies-needed';

/** What boxes that are only cited say, and on which pages: "9", "6, 7", or "" where none is known. */
interface Elsewhere {
  readonly says: string;
  readonly in: Readonly<Partial<Record<keyof typeof CITED_BOXES, string>>>;
}

/** Every value that a sentence may follow. */
export type InForce = Edition & BoxRules & Variant;

export type Sentences = string | ((rules: InForce) => string);

/** One record is the whole ruling. Its key in its topic's file is its id, which never changes. */
export interface Ruling {
  readonly question: string;
  /** One sentence, with no Yes or No: it must read true however the question was turned. */
  readonly answer: Sentences;
  /** True of every box that it is shown for. A line break parts paragraphs. */
  readonly detail?: Sentences;
  readonly basis: readonly [Basis, ...Basis[]];
  /**
   * The rule of a box's record that it states, which has its pages. Or else its pages in each box
   * known to share it. A box that is not named is one that we do not know about.
   */
  readonly source: keyof BoxRules | Readonly<Partial<Record<BoxId, string>>>;
  /** Where the Risk boxes disagree: a clause that says what one of them does. */
  readonly differs?: (rules: InForce) => string;
  /** Then the reader is asked for their box. Otherwise the difference is a second sentence. */
  readonly asks?: true;
  /** What one box's booklet adds. */
  readonly notes?: Readonly<Partial<Record<BoxId, string>>>;
  readonly elsewhere?: readonly Elsewhere[];
  /** The ids of two or more other rulings. */
  readonly related: readonly string[];
  /** The dice rules that its sentences follow. A special battle that changes one is cited in the booklet's place. */
  readonly dependsOn?: readonly (keyof Variant)[];
  readonly figure?: Figure;
  readonly tool?: Tool;
}
