import type { Plan } from '../../rules/check.js';
import { isAtLimit } from '../../store/game/table.js';
import { oddsText } from '../../text/odds.js';
import { tableText } from '../../text/table.js';
import { useChance } from '../odds/use-odds.js';

export interface ChanceProps {
  readonly plan: Plan;
  /** The plan begins with the territory after the one just captured. */
  readonly isOnward: boolean;
}

export function Chance({ plan, isOnward }: ChanceProps) {
  const chance = useChance(plan);
  return (
    <span>
      {isAtLimit(plan) ? (
        <span>{oddsText.atLimit}</span>
      ) : (
        <>
          <b>{chance}</b>
          <span>{` ${oddsText.inShort(plan.onward.length + 1, isOnward)}`}</span>
        </>
      )}
      <span className="unseen">{`: ${tableText.odds}`}</span>
    </span>
  );
}
