import type { RulingId } from '../../rulebook/rulebook.js';
import type { BySide } from '../../rules/side.js';
import type { Drawn } from '../../rulebook/examples.js';
import { facesRolled, summaryOf } from './verdict.js';

export const EXAMPLE_NAMES: BySide<string> = { attacker: 'Alice', defender: 'Bob' };

export const EXAMPLE_LABELS: BySide<string> = {
  attacker: 'Alice greift an',
  defender: 'Bob verteidigt',
};

/** In the verdict's place, a line each, where an example is not about who loses what. */
export const EXAMPLE_HEADLINES: Readonly<Partial<Record<RulingId, readonly string[]>>> = {
  'attacker-dice': ['Mit 3 Einheiten hat der', 'Angreifer maximal zwei Würfel.'],
  'defender-dice': ['Auch gegen einen Würfel darf', 'der Verteidiger zwei nehmen.'],
  'move-in': ['Mit drei Würfeln erobert: Zieh', 'mindestens 3 Einheiten nach.'],
  'card-reroll': ['Verloren: Keine Karte lässt', 'den Verteidiger neu würfeln.'],
};

export function altOf({ roll, ruling }: Drawn): string {
  const headline = ruling && EXAMPLE_HEADLINES[ruling];
  return headline ? `Risiko, ${facesRolled(roll.faces)}: ${headline.join(' ')}` : summaryOf(roll);
}
