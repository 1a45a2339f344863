import type { ResolvedRoll } from '../../rules/roll.js';
import { countsOf } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import { useVariant } from '../context.js';
import { OneRollOdds } from '../shared/OneRollOdds.js';

/** For the dice on the board, or the most dice until there are some. */
export function RollOdds({ roll }: { readonly roll: ResolvedRoll | null }) {
  const variant = useVariant();
  const dice = roll ? countsOf(roll.faces) : VARIANTS[variant].mostDice;
  return <OneRollOdds dice={dice} variant={variant} />;
}
