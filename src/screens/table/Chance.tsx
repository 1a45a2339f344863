import type { Plan } from '../../rules/check.js';
import { oddsText } from '../../text/odds.js';
import { tableText } from '../../text/table.js';
import { useChance } from '../odds/use-odds.js';

export interface ChanceProps {
  readonly plan: Plan;
  /** The plan begins with the territory after the one just captured. */
  readonly isOnward: boolean;
}

export function Chance({ plan, isOnward }: ChanceProps) {
  return (
    <span>
      <b>{useChance(plan)}</b>
      <span>{` ${oddsText.inShort(plan.onward.length + 1, isOnward)}`}</span>
      <span className="unseen">{`: ${tableText.odds}`}</span>
    </span>
  );
}
