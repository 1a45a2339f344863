import type { BySide, Side } from './side.js';

export interface Variant {
  readonly mostDice: BySide<number>;
  readonly tiesGoTo: Side;
  /** Added to defense dice before they are sorted again. */
  readonly defenseModifier: { readonly dice: 'highest' | 'every'; readonly by: number } | null;
}

const classic: Variant = {
  mostDice: { attacker: 3, defender: 2 },
  tiesGoTo: 'defender',
  defenseModifier: null,
};

export const VARIANTS = {
  classic,
  risiko: { ...classic, mostDice: { attacker: 3, defender: 3 } },
  capital: { ...classic, mostDice: { attacker: 3, defender: 3 } },
  zombies: { ...classic, tiesGoTo: 'attacker' },
  'legacy-bunker': { ...classic, defenseModifier: { dice: 'highest', by: 1 } },
  'legacy-ammo-shortage': { ...classic, defenseModifier: { dice: 'highest', by: -1 } },
  'legacy-fortified': { ...classic, defenseModifier: { dice: 'every', by: 1 } },
} as const satisfies Record<string, Variant>;

export type VariantId = keyof typeof VARIANTS;

export const VARIANT_IDS = Object.keys(VARIANTS) as VariantId[];

export function isVariantId(id: unknown): id is VariantId {
  return VARIANT_IDS.some((known) => known === id);
}
