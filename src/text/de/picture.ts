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
  'attacker-dice': ['Mit 3 Einheiten hat der', 'Angreifer maximal zwei Würfel.'],
  'defender-dice': ['Auch gegen einen Würfel darf', 'der Verteidiger zwei nehmen.'],
  'move-in': ['Mit drei Würfeln erobert: Zieh', 'mindestens 3 Einheiten nach.'],
  'card-reroll': ['Verloren: Keine Karte lässt', 'den Verteidiger neu würfeln.'],
};

export function altOf({ roll, ruling }: Drawn): string {
  const headline = ruling && EXAMPLE_HEADLINES[ruling];
  return headline ? `Risiko, ${facesRolled(roll.faces)}: ${headline.join(' ')}` : summaryOf(roll);
}

/** The few words of a drawn roll, which is loaded without any others. */
export const pictureWords = {
  sides: { attacker: 'Angriff', defender: 'Abwehr' },
  headlines: EXAMPLE_HEADLINES,
  variants: VARIANT_NAMES,
  sitsOut: SITS_OUT,
  verdictLines,
  pairMark,
  modification,
  facesRolled,
  was: (face: number) => `war ${face}`,
  tap: 'Warum? Tippe hier',
  tryIt: 'Hier probieren',
  loading: 'Lädt…',
  notLoaded: 'Nicht geladen. Noch einmal',
};
