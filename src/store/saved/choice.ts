import { isExpertOption } from '../../rules/expert.js';
import { isVariantId } from '../../rules/variant.js';
import type { Format } from './format.js';

export const CHOICE_FORMAT: Format = {
  key: 'risk-dice-tutor:choice',
  version: 1,
  pick: (state) => state.chosen,
  restore: ({ variant, options }) =>
    isVariantId(variant) && Array.isArray(options) && options.every(isExpertOption)
      ? () => ({ chosen: { variant, options } })
      : null,
};
