import { boxImpliedBy, type BoxId, diceOfBox, type Edition, isSpecial } from '../rules/edition.js';
import type { ExpertOption } from '../rules/expert.js';
import { isStandard, type VariantId } from '../rules/variant.js';

/** The rules in force. Change them with the functions below, so that box and dice always agree. */
export interface Rules extends Edition {
  readonly options: readonly ExpertOption[];
}

export const ANY_BOX: Rules = { box: null, variant: 'classic', options: [] };

/** A special battle lasts through a change of box, unless that box has dice of its own. */
export function withBox(rules: Rules, box: BoxId | null): Rules {
  const staysSpecial = isSpecial(rules.variant) && isStandard(diceOfBox(box));
  return { ...rules, box, variant: staysSpecial ? rules.variant : diceOfBox(box) };
}

/** Sets the variant, and the box if the variant implies one. A box that cannot have it is cleared. */
export function withVariant(rules: Rules, variant: VariantId): Rules {
  const box = boxImpliedBy(variant) ?? (isStandard(diceOfBox(rules.box)) ? rules.box : null);
  return { ...rules, box, variant };
}

/** Like `withVariant`, but keeps the box: a variant that the box cannot have is ignored. */
export function withVariantInBox(rules: Rules, variant: VariantId): Rules {
  const changed = withVariant(rules, variant);
  return changed.box === rules.box ? changed : rules;
}
