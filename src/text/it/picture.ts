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

/** In the verdict's place, a line each, where an example is not about who loses what. */
const EXAMPLE_HEADLINES: Readonly<Partial<Record<RulingId, readonly string[]>>> = {
  'attacker-dice': ['Con 3 armate l’attaccante', 'può lanciare solo due dadi.'],
  'defender-dice': ['Il difensore può lanciare', 'due dadi, anche contro uno.'],
  'move-in': ['Conquistato con tre dadi:', 'entrano almeno 3 armate.'],
  'card-reroll': ['Il difensore perde e nessuna', 'carta lo fa rilanciare.'],
};

export function altOf({ roll, ruling }: Drawn): string {
  const headline = ruling && EXAMPLE_HEADLINES[ruling];
  return headline ? `Risk, ${facesRolled(roll.faces)}. ${headline.join(' ')}` : summaryOf(roll);
}

/** The few words of a drawn roll, which is loaded without any others. */
export const pictureWords = {
  sides: { attacker: 'Attacco', defender: 'Difesa' },
  headlines: EXAMPLE_HEADLINES,
  variants: VARIANT_NAMES,
  sitsOut: SITS_OUT,
  verdictLines,
  pairMark,
  modification,
  facesRolled,
  was: (face: number) => `era ${face}`,
  tap: 'Tocca e scopri perché',
  tryIt: 'Provalo qui',
  loading: 'Caricamento…',
  notLoaded: 'Non si è caricato. Riprova',
};
