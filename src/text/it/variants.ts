import type { ExpertOption } from '../../rules/expert.js';
import { isStandard, type VariantId } from '../../rules/variant.js';
import { OPTION_TEXT } from './expert.js';

export const VARIANT_NAMES: Readonly<Record<VariantId, string>> = {
  classic: 'Risk classico',
  risiko: 'RisiKo!',
  capital: 'Capitale (app)',
  zombies: 'Zombi (app)',
  'legacy-bunker': 'Legacy: bunker',
  'legacy-ammo-shortage': 'Legacy: poche munizioni',
  'legacy-fortified': 'Legacy: fortificazione',
};

/** Whatever departs from the standard game, by name. */
export function rulesInForce(id: VariantId, options: readonly ExpertOption[] = []): string[] {
  return [
    ...(isStandard(id) ? [] : [`Regole «${VARIANT_NAMES[id]}»`]),
    ...options.map((option) => OPTION_TEXT[option].name),
  ];
}

export const variantText = {
  special: 'Battaglia speciale',
  usual: 'Nessuna',
  backToUsual: 'Torna ai soliti dadi',
  switchTo: (id: VariantId) => `Usa le regole «${VARIANT_NAMES[id]}»`,
};

/** A closing sentence, with its leading space, for a figure that other dice than the classic ones gave. */
export function byWhichDice(id: VariantId): string {
  return isStandard(id) ? '' : ` Questo vale con le regole «${VARIANT_NAMES[id]}».`;
}
