import type { RulingId } from '../rulebook/rulebook.js';
import type { ResolvedRoll } from '../rules/roll.js';
import { facesRolled, summaryOf } from './verdict.js';

/** In the verdict's place, a line each, where an example is not about who loses what. */
export const EXAMPLE_HEADLINES: Readonly<Partial<Record<RulingId, readonly string[]>>> = {
  'attacker-dice': ['With 3 armies, the attacker', 'can roll only two dice.'],
  'defender-dice': ['The defender can roll two', 'dice, even against one.'],
  'move-in': ['Three dice captured it, so', 'at least 3 armies move in.'],
  'card-reroll': ['The defender lost, and no', 'card lets them roll again.'],
};

/** A roll to draw, with what heads it if that is not its verdict. */
export interface Drawn {
  readonly roll: ResolvedRoll;
  readonly headline?: readonly string[] | undefined;
}

export function altOf({ roll, headline }: Drawn): string {
  return headline ? `Risk, ${facesRolled(roll.faces)}: ${headline.join(' ')}` : summaryOf(roll);
}
