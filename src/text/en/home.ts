import type { Variant } from '../../rules/variant.js';

export const homeText = {
  headline: ({ tiesGoTo }: Variant) =>
    tiesGoTo === 'defender' ? 'Ties go to the defender.' : 'Here ties go to the attacker.',
  inShort: 'In Risk, highest die meets highest, and each lost pair costs one army.',
  watch: 'Watch the six steps',
  enter: 'Enter your dice',
  steps: 'The six steps',
  start: 'Start a game',
  aboutStart: 'From box to first turn',
  resumeStart: 'Go on setting up',
  learn: 'Learn to play',
  aboutLearn: 'Ten minutes, by doing',
};
