import type { BySide, Side } from './side.js';

export interface Variant {
  readonly mostDice: BySide<number>;
  readonly tiesGoTo: Side;
  /** Added to defense dice before they are sorted again. */
  readonly defenseModifier: { readonly dice: 'highest' | 'every'; readonly by: number } | null;
  /** `false` where the booklet does not say who announces their dice first. */
  readonly defenderAnnouncesFirst: boolean;
}

const classic: Variant = {
  mostDice: { attacker: 3, defender: 2 },
  tiesGoTo: 'defender',
  defenseModifier: null,
  defenderAnnouncesFirst: false,
};

export const VARIANTS = {
  classic,
  risiko: { ...classic, mostDice: { attacker: 3, defender: 3 }, defenderAnnouncesFirst: true },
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

/** Whether this is the classic variant, which is the default and so need not be named. */
export function isStandard(id: string): boolean {
  return isVariantId(id) && VARIANTS[id] === classic;
}

/** Whether the variant departs from the booklet's game in any of these rules. */
export function changesAny(id: VariantId, rules: readonly (keyof Variant)[]): boolean {
  // A variant shares with classic every value that it does not change.
  return rules.some((rule) => VARIANTS[id][rule] !== classic[rule]);
}
