import { armies, counted } from './wording.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { type Losses } from '../../rules/side.js';

/** Says why, when no faces on these dice could give the claimed losses. */
export function miscountIn(claim: Losses, { pairs: { length } }: ResolvedRoll): string | null {
  return claim.attacker + claim.defender === length
    ? null
    : `With ${counted(length, 'pair', 'pairs')} of dice, exactly ${armies(length)} must be lost in all.`;
}
