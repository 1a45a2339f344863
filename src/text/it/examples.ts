import type { RulingId } from '../../rulebook/rulebook.js';
import type { BySide } from '../../rules/side.js';
import type { Drawn } from '../../rulebook/examples.js';
import { facesRolled, summaryOf } from './verdict.js';

export const EXAMPLE_NAMES: BySide<string> = { attacker: 'Alice', defender: 'Bob' };

export const EXAMPLE_LABELS: BySide<string> = {
  attacker: 'Alice attacca',
  defender: 'Bob difende',
};

/** In the verdict's place, a line each, where an example is not about who loses what. */
export const EXAMPLE_HEADLINES: Readonly<Partial<Record<RulingId, readonly string[]>>> = {
  'attacker-dice': ['Con 3 armate l’attaccante', 'può lanciare solo due dadi.'],
  'defender-dice': ['Il difensore può lanciare', 'due dadi, anche contro uno.'],
  'move-in': ['Conquistato con tre dadi:', 'entrano almeno 3 armate.'],
  'card-reroll': ['Il difensore perde e nessuna', 'carta lo fa rilanciare.'],
};

export function altOf({ roll, ruling }: Drawn): string {
  const headline = ruling && EXAMPLE_HEADLINES[ruling];
  return headline ? `Risk, ${facesRolled(roll.faces)}. ${headline.join(' ')}` : summaryOf(roll);
}
