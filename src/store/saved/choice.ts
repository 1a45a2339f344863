import { boxImpliedBy } from '../../rules/box.js';
import { isExpertOption } from '../../rules/expert.js';
import { isVariantId } from '../../rules/variant.js';
import { latest, type SharedFormat } from './format.js';

export const CHOICE_FORMAT: SharedFormat = {
  part: 'choice',
  version: 1,
  pick: (state) => state.chosen,
  write: ({ chosen: { variant, options } }) => ({ variant, options }),
  restore: ({ variant, options }) =>
    isVariantId(variant) && Array.isArray(options) && options.every(isExpertOption)
      ? () => ({ chosen: { box: boxImpliedBy(variant), variant, options } })
      : null,
  // The latest pick wins, and the rules in force in this tab stay as they are.
  merge: (base, mine, theirs) => ({ chosen: latest(base.chosen, mine.chosen, theirs.chosen) }),
};
