import type { Card } from '../rules/cards.js';
import type { Face } from '../rules/die.js';
import type { Territory } from '../rules/map.js';
import type { Continent } from '../rules/reinforcements.js';
import type { Armies } from '../rules/side.js';
import type { Variant, VariantId } from '../rules/variant.js';

/** How firmly the booklet supports a ruling. */
export type Basis = 'printed' | 'follows' | 'optional' | 'silent' | 'math' | 'other-edition';

/** A computed chart, table or tool, drawn by `screens/rules/RulingFigure.tsx`. */
export type Figure =
  | 'pairs-won'
  | 'pairs-lost'
  | 'armies-needed'
  | 'failures'
  | 'variants'
  | 'starting-armies'
  | 'reinforcements'
  | 'borders'
  | 'card-set'
  | 'set-value';

/** What a question says that a ruling's tool can use. Numbers are as typed, legal or not. */
export interface Given {
  readonly players?: number;
  readonly territories?: number;
  readonly continents?: readonly Continent[];
  /** Which set of the game is traded, counting from 1. */
  readonly set?: number;
  readonly cards?: readonly Card[];
  /** One or two territories. */
  readonly places?: readonly Territory[];
  readonly defenders?: number;
}

/** What other boxes say, and on which pages: "9", "6, 7", or "" where none is known. */
export interface OtherBoxes {
  readonly says: string;
  readonly in: Readonly<Partial<Record<Box, string>>>;
}

export const BOXES = {
  germany2004: 'Germany, 2004',
  germanyOlder: 'Germany, older',
  risiko: 'RisiKo! (Italy)',
  war: 'War (Brazil)',
  ad2210: '2210 A.D.',
  classicIn2210: 'The classic rules in 2210 A.D.',
  thrones: 'Game of Thrones',
  legacy: 'Legacy',
  rings: 'Lord of the Rings (German booklet, read in part)',
  app: 'The Global Domination app',
  current: 'Current box (2015 on): reported, not checked',
};

type Box = keyof typeof BOXES;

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
  readonly basis: readonly [Basis, ...Basis[]];
  /** In the US booklet of 1993. */
  readonly pages: readonly number[];
  /** The ids of two or more other rulings. */
  readonly related: readonly string[];
  /** The rules that its sentences follow. A variant that changes one is cited in the booklet's place. */
  readonly dependsOn?: readonly (keyof Variant)[];
  /** A box that is not named is one that we do not know about. */
  readonly otherBoxes?: readonly OtherBoxes[];
  readonly example?: Example;
  readonly figure?: Figure;
}
