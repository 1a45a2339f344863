import type { RulingId } from '../../rulebook/rulebook.js';
import type { BySide } from '../../rules/side.js';
import type { Drawn } from '../../rulebook/examples.js';
import { facesRolled, summaryOf } from './verdict.js';

export const EXAMPLE_NAMES: BySide<string> = { attacker: 'Alice', defender: 'Bob' };

export const EXAMPLE_LABELS: BySide<string> = {
  attacker: 'Alice attacks',
  defender: 'Bob defends Brazil',
};

/** In the verdict's place, a line each, where an example is not about who loses what. */
export const EXAMPLE_HEADLINES: Readonly<Partial<Record<RulingId, readonly string[]>>> = {
  'attacker-dice': ['With 3 armies, the attacker', 'can roll only two dice.'],
  'defender-dice': ['The defender can roll two', 'dice, even against one.'],
  'move-in': ['Three dice captured it, so', 'at least 3 armies move in.'],
  'card-reroll': ['The defender lost, and no', 'card lets them roll again.'],
};

export function altOf({ roll, ruling }: Drawn): string {
  const headline = ruling && EXAMPLE_HEADLINES[ruling];
  return headline ? `Risk, ${facesRolled(roll.faces)}: ${headline.join(' ')}` : summaryOf(roll);
}
