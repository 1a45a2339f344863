import { boxImpliedBy, diceIn, isBoxId } from '../rules/box.js';
import { isExpertOption } from '../rules/expert.js';
import { isStandard } from '../rules/variant.js';
import type { Address } from './address.js';
import { type Choice, knownBox, type Rules, type TutorState, withBox } from './state.js';

type Params = Address['params'];
type InForce = Pick<TutorState, 'box' | 'variant' | 'options'>;

/** The dice of a box that does not exist. Like any unknown variant, they get no verdict. */
const UNKNOWN_DICE = '';

export function optionsListed({ options = '' }: Params): string[] {
  return [...new Set(options.split(/[,\s]+/).filter(Boolean))];
}

/** A box and a variant that cannot both hold, such as today's box with three defense dice. */
export function contradictionIn({ box, variant }: Params): string | null {
  const isAtOdds = isBoxId(box) && variant && withBox(box, variant).variant !== variant;
  return isAtOdds ? `box=${box}&variant=${variant}` : null;
}

/** What a link names, and for the rest the reader's `own` rules. */
export function rulesFrom(params: Params, own: Choice): InForce {
  const { box, variant } = params;
  const options = params.options ? optionsListed(params).filter(isExpertOption) : own.options;
  if (box && !isBoxId(box)) return { box, variant: UNKNOWN_DICE, options };
  const named = isBoxId(box) ? box : null;
  return {
    box: named ?? boxImpliedBy(variant ?? '') ?? own.box,
    variant: variant || (named ? diceIn(named) : own.variant),
    options,
  };
}

export function paramsOfDice({ variant, options }: Rules): Params {
  return {
    ...(!isStandard(variant) && variant !== UNKNOWN_DICE && { variant }),
    ...(options.length > 0 && { options: options.join(',') }),
  };
}

/** The box, and whatever it does not imply. */
export function paramsOfRules(rules: InForce): Params {
  const box = rules.variant === UNKNOWN_DICE ? rules.box : knownBox(rules);
  const variant = boxImpliedBy(rules.variant) ? 'classic' : rules.variant;
  return { ...(box && { box }), ...paramsOfDice({ ...rules, variant }) };
}
