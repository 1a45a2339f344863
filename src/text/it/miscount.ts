import { armies, counted, plural } from './wording.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { type Losses } from '../../rules/side.js';

/** Says why, when no faces on these dice could give the claimed losses. */
export function miscountIn(claim: Losses, { pairs: { length } }: ResolvedRoll): string | null {
  return claim.attacker + claim.defender === length
    ? null
    : `Con ${counted(length, 'confronto', 'confronti')} tra i dadi, in tutto si ${plural(length, 'deve', 'devono')} perdere esattamente ${armies(length)}.`;
}
