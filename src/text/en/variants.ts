import type { ExpertOption } from '../../rules/expert.js';
import { isStandard, type VariantId } from '../../rules/variant.js';
import { OPTION_TEXT } from './expert.js';

export const VARIANT_NAMES: Readonly<Record<VariantId, string>> = {
  classic: 'Classic',
  risiko: 'RisiKo!',
  capital: 'Capital (app)',
  zombies: 'Zombies (app)',
  'legacy-bunker': 'Legacy: bunker',
  'legacy-ammo-shortage': 'Legacy: ammo shortage',
  'legacy-fortified': 'Legacy: fortified',
};

/** Whatever departs from the standard game, by name. */
export function rulesInForce(id: VariantId, options: readonly ExpertOption[] = []): string[] {
  return [
    ...(isStandard(id) ? [] : [`${VARIANT_NAMES[id]} rules`]),
    ...options.map((option) => OPTION_TEXT[option].name),
  ];
}

export const variantText = {
  special: 'Special battle',
  usual: 'None',
  backToUsual: 'Back to the usual dice',
  switchTo: (id: VariantId) => `Use ${VARIANT_NAMES[id]} rules`,
};

/** A closing sentence, with its leading space, for a figure that other dice than the classic ones gave. */
export function byWhichDice(id: VariantId): string {
  return isStandard(id) ? '' : ` That is by ${VARIANT_NAMES[id]} rules.`;
}
