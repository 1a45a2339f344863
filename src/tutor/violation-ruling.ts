import type { RulingId } from '../rulebook/rulebook.js';
import { VARIANTS, VARIANT_IDS, type VariantId } from '../rules/variant.js';
import type { Violation } from '../rules/violation.js';

/** The ruling that a violation breaks. `null` for a mere typing error. */
export function rulingBrokenBy(violation: Violation): RulingId | null {
  switch (violation.code) {
    case 'too-few-armies':
      return violation.side === 'attacker' && violation.armies === 1
        ? 'leave-one'
        : `${violation.side}-dice`;
    case 'no-dice':
    case 'too-many-dice':
      return `${violation.side}-dice`;
    default:
      return null;
  }
}

/** The variants in which a side may roll this many dice. */
export function variantsAllowing(violation: Violation): VariantId[] {
  if (violation.code !== 'too-many-dice') return [];
  return VARIANT_IDS.filter((id) => VARIANTS[id].mostDice[violation.side] >= violation.dice);
}

/** Leaves out an army shortage on a side that has too many dice for any army count. */
export function worthExplaining(violations: readonly Violation[]): Violation[] {
  return violations.filter(
    (violation) =>
      violation.code !== 'too-few-armies' ||
      !violations.some(
        (other) =>
          other.code === 'too-many-dice' &&
          other.side === violation.side &&
          violation.armies > other.most,
      ),
  );
}
