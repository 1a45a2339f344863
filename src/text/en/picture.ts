import type { RulingId } from '../../rulebook/rulebook.js';
import type { Drawn } from '../../rulebook/examples.js';
import { VARIANT_NAMES } from './variants.js';
import {
  facesRolled,
  modification,
  pairMark,
  SITS_OUT,
  summaryOf,
  verdictLines,
} from './verdict.js';
import { SIDE_LABELS } from './wording.js';

/** In the verdict's place, a line each, where an example is not about who loses what. */
const EXAMPLE_HEADLINES: Readonly<Partial<Record<RulingId, readonly string[]>>> = {
  'attacker-dice': ['With 3 armies, the attacker', 'can roll only two dice.'],
  'defender-dice': ['The defender can roll two', 'dice, even against one.'],
  'move-in': ['Three dice captured it, so', 'at least 3 armies move in.'],
  'card-reroll': ['The defender lost, and no', 'card lets them roll again.'],
};

export function altOf({ roll, ruling }: Drawn): string {
  const headline = ruling && EXAMPLE_HEADLINES[ruling];
  return headline ? `Risk, ${facesRolled(roll.faces)}: ${headline.join(' ')}` : summaryOf(roll);
}

/** The few words of a drawn roll, which is loaded without any others. */
export const pictureWords = {
  sides: SIDE_LABELS,
  headlines: EXAMPLE_HEADLINES,
  variants: VARIANT_NAMES,
  sitsOut: SITS_OUT,
  verdictLines,
  pairMark,
  modification,
  facesRolled,
  was: (face: number) => `was ${face}`,
  tap: 'Tap to see why',
  tryIt: 'Try it here',
  loading: 'Loading…',
  notLoaded: 'It did not load. Try again',
};
