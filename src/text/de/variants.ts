import type { ExpertOption } from '../../rules/expert.js';
import { isStandard, type VariantId } from '../../rules/variant.js';
import { OPTION_TEXT } from './expert.js';

export const VARIANT_NAMES: Readonly<Record<VariantId, string>> = {
  classic: 'Klassisch',
  risiko: 'RisiKo!',
  capital: 'Hauptstadt (App)',
  zombies: 'Zombies (App)',
  'legacy-bunker': 'Legacy: Bunker',
  'legacy-ammo-shortage': 'Legacy: Munitionsmangel',
  'legacy-fortified': 'Legacy: Befestigung',
};

export const rulesOf = (id: VariantId) =>
  isStandard(id) ? 'Klassische Regeln' : `Regeln für „${VARIANT_NAMES[id]}“`;

/** Whatever departs from the standard game, by name. */
export function rulesInForce(id: VariantId, options: readonly ExpertOption[] = []): string[] {
  return [
    ...(isStandard(id) ? [] : [rulesOf(id)]),
    ...options.map((option) => OPTION_TEXT[option].name),
  ];
}

export const variantText = {
  special: 'Sonderkampf',
  usual: 'Keiner',
  backToUsual: 'Wieder normal würfeln',
  switchTo: (id: VariantId) => `${rulesOf(id)} nutzen`,
};

/** A closing sentence, with its leading space, for a figure that other dice than the classic ones gave. */
export function byWhichDice(id: VariantId): string {
  return isStandard(id) ? '' : ` Das gilt nach den ${rulesOf(id)}.`;
}
