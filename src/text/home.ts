import type { Variant } from '../rules/variant.js';

export const homeText = {
  headline: ({ tiesGoTo }: Variant) =>
    tiesGoTo === 'defender' ? 'Ties go to the defender.' : 'Here ties go to the attacker.',
  inShort: 'In Risk, highest die meets highest, and each lost pair costs one army.',
  watch: 'Watch the six steps',
  enter: 'Enter your dice',
  steps: 'The six steps',
  resumeBattle: 'Back to your battle',
};
