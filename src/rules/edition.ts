import { isStandard, type VariantId } from './variant.js';

/** The boxes that a reader can choose, each with its dice. Their other rules are in `box.ts`. */
const DICE = {
  current: 'classic',
  'us-1993': 'classic',
  'germany-2004': 'classic',
  risiko: 'risiko',
} as const satisfies Record<string, VariantId>;

export type BoxId = keyof typeof DICE;

export const BOX_IDS = Object.keys(DICE) as BoxId[];

/** The box on the table, if it is known, and the dice of the battle at hand. */
export interface Edition {
  readonly box: BoxId | null;
  readonly variant: VariantId;
}

export function isBoxId(id: unknown): id is BoxId {
  return BOX_IDS.some((known) => known === id);
}

export function diceOfBox(box: BoxId | null): VariantId {
  return box ? DICE[box] : 'classic';
}

export function editionOf(box: BoxId | null): Edition {
  return { box, variant: diceOfBox(box) };
}

/** The box that alone uses this variant's dice. `null` for classic and for special battles. */
export function boxImpliedBy(variant: string): BoxId | null {
  return BOX_IDS.find((id) => diceOfBox(id) === variant && !isStandard(variant)) ?? null;
}

export function isSpecial(variant: VariantId): boolean {
  return !isStandard(variant) && !boxImpliedBy(variant);
}

/** The boxes to consider when the reader's is not known: those with the classic dice. */
export function riskBoxes(): BoxId[] {
  return BOX_IDS.filter((id) => isStandard(diceOfBox(id)));
}

/** The games that a box may offer: for the whole world, for a mission, or for two. */
export const WAYS = ['world', 'missions', 'two'] as const;

export type Way = (typeof WAYS)[number];
