import { boxImpliedBy, diceOfBox, isBoxId } from '../../rules/edition.js';
import { EXPERT_OPTIONS, isExpertOption } from '../../rules/expert.js';
import { isStandard, isVariantId } from '../../rules/variant.js';
import type { Fault } from '../page.js';
import { type Rules, withVariant, withVariantInBox } from '../rules.js';
import type { Params } from './address.js';

/** The value of the `box` parameter that says that no box is chosen. */
export const NO_BOX = 'any';

/** The rules that a link names, with `own` for the rest. An unknown value is skipped as a fault. */
export function readRules(params: Params, own: Rules): { rules: Rules; faults: Fault[] } {
  const { box, variant, options = '' } = params;
  const listed = [...new Set(options.split(/[,\s]+/).filter(Boolean))];
  const faults = listed
    .filter((name) => !isExpertOption(name))
    .map((value): Fault => ({ part: 'options', value }));
  let rules = options
    ? { ...own, options: EXPERT_OPTIONS.filter((it) => listed.includes(it)) }
    : own;

  if (isBoxId(box)) rules = { ...rules, box, variant: diceOfBox(box) };
  else if (box === NO_BOX) rules = { ...rules, box: null, variant: 'classic' };
  else if (box) faults.push({ part: 'box', value: box });

  if (isVariantId(variant)) {
    rules = (isBoxId(box) ? withVariantInBox : withVariant)(rules, variant);
    if (rules.variant !== variant) {
      faults.push({ part: 'link', value: `box=${box}&variant=${variant}` });
    }
  } else if (variant) faults.push({ part: 'variant', value: variant });

  return { rules, faults };
}

/** The rules for a link to the table. The variant is named, and the box only if not implied by it. */
export function writeDiceRules({ box, variant, options }: Rules): Params {
  return {
    ...(!isStandard(variant) && { variant }),
    ...(options.length > 0 && { options: options.join(',') }),
    ...(box && !boxImpliedBy(variant) && { box }),
  };
}

/** The rules for a link to any other page: the box, and any special battle. */
export function writeEdition({ box, variant }: Rules): Params {
  return { ...(box && { box }), ...(variant !== diceOfBox(box) && { variant }) };
}
