import { armies, counted, plural } from './wording.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { type Losses } from '../../rules/side.js';

/** Says why, when no faces on these dice could give the claimed losses. */
export function miscountIn(claim: Losses, { pairs: { length } }: ResolvedRoll): string | null {
  return claim.attacker + claim.defender === length
    ? null
    : `Bei ${counted(length, 'Würfelpaar', 'Würfelpaaren')} ${plural(length, 'muss', 'müssen')} insgesamt genau ${armies(length)} verloren gehen.`;
}
