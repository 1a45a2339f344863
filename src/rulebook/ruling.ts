import type { BoxRules } from '../rules/box.js';
import type { BoxId, Edition } from '../rules/edition.js';
import type { Variant } from '../rules/variant.js';

/** How firmly the 1993 booklet supports a ruling. */
export type Basis = 'printed' | 'follows' | 'optional' | 'silent' | 'math' | 'other-edition';

/** A computed chart or table, drawn by `screens/rules/RulingFigure.tsx`. */
export type Figure =
  | 'pairs-won'
  | 'pairs-lost'
  | 'armies-needed'
  | 'failures'
  | 'variants'
  | 'continents'
  | 'ways-to-learn';

/** Something to work out for one's own game, by `tools.ts`. */
export type Tool =
  | 'attack-dice'
  | 'defense-dice'
  | 'starting-armies'
  | 'reinforcements'
  | 'continent'
  | 'borders'
  | 'card-set'
  | 'set-value'
  | 'armies-needed';

/** Games that a ruling may cite, but that the reader cannot choose as their box. */
export type CitedBox =
  'germanyOlder' | 'war' | 'ad2210' | 'classicIn2210' | 'thrones' | 'legacy' | 'rings' | 'app';

/** Every rule value that a ruling's sentences may depend on. */
export type InForce = Edition & BoxRules & Variant;

/** Pages such as "9" or "6, 7" in each booklet, or the rule in `BOXES` whose pages to cite. */
export type Source = keyof BoxRules | Readonly<Partial<Record<BoxId, string | null>>>;

/**
 * A `suggestion` is our house rule where the booklet is silent. A `meaning` defines the word that
 * is the point's id.
 */
export type Mark = 'can' | 'cannot' | 'must' | 'fact' | 'suggestion' | 'meaning';

/** One yes-or-no case that people argue about. */
export interface Point {
  /** `null` under rules in which the case does not arise. */
  readonly mark: Mark | ((rules: InForce) => Mark | null);
  /** Only given where it differs from the ruling's source. */
  readonly source?: Source | undefined;
}

/**
 * The facts of a ruling. Its id is its key in its topic's file, and never changes. Its words are in
 * `text/en/rulings/`.
 */
export interface Ruling {
  readonly basis: Basis;
  readonly source: Source;
  /** Where the booklet is silent, the answer is a house rule of ours. */
  readonly suggests?: true;
  /** The Risk boxes disagree so much that the reader is asked which they have. */
  readonly asks?: true;
  readonly points: Readonly<Record<string, Point>>;
  /** For each rule that other games have instead, the pages of those games that state it. */
  readonly elsewhere?: Readonly<Record<string, Readonly<Partial<Record<CitedBox, string>>>>>;
  /** The ids of two or more other rulings. */
  readonly related: readonly string[];
  /**
   * The dice rules that the ruling depends on. A special battle that changes one is cited instead
   * of the booklet.
   */
  readonly dependsOn?: readonly (keyof Variant)[];
  readonly figure?: Figure;
  readonly tool?: Tool;
}

/**
 * The pages in the three booklets that were read: "" where one is silent, and `null` where the
 * point does not apply to that box.
 */
export function pages(us: string | null, germany: string | null, italy: string | null): Source {
  return { 'us-1993': us, 'germany-2004': germany, risiko: italy };
}

export const SILENT = pages('', '', '');

const marked =
  (mark: Mark) =>
  (source?: Source): Point => ({ mark, source });

export const can = marked('can');
export const cannot = marked('cannot');
export const must = marked('must');
export const fact = marked('fact');
export const suggestion = marked('suggestion');
export const meaning = marked('meaning');

export function canIf(isAllowed: (rules: InForce) => boolean, source?: Source): Point {
  return { mark: (rules) => (isAllowed(rules) ? 'can' : 'cannot'), source };
}
