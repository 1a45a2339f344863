import type { Variant } from '../../rules/variant.js';

export const homeText = {
  headline: ({ tiesGoTo }: Variant): string =>
    tiesGoTo === 'defender' ? 'Ties go to the defender.' : 'Here ties go to the attacker.',
  inShort: 'In Risk, the best dice are compared in pairs, and each loser gives up an army.',
  watch: 'Watch the six steps',
  enter: 'Enter your dice',
  steps: 'The six steps',
  start: 'Start a game',
  aboutStart: 'From box to first turn',
  resumeStart: 'Go on setting up',
  learn: 'Learn to play',
  aboutLearn: 'Ten minutes, by doing',
};
