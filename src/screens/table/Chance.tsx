import { useWords } from '../../components/parts.js';
import type { Plan } from '../../rules/check.js';
import { isAtLimit } from '../../store/game/table.js';
import { useChance } from '../odds/use-odds.js';

export interface ChanceProps {
  readonly plan: Plan;
  /** The plan begins with the territory after the one just captured. */
  readonly isOnward: boolean;
}

export function Chance({ plan, isOnward }: ChanceProps) {
  const { chanceText, tableText } = useWords();
  const chance = useChance(plan);
  return (
    <span>
      {isAtLimit(plan) ? (
        <span>{chanceText.atLimit}</span>
      ) : (
        <>
          <b>{chance}</b>
          <span>{` ${chanceText.inShort(plan.onward.length + 1, isOnward)}`}</span>
        </>
      )}
      <span className="unseen">{`: ${tableText.odds}`}</span>
    </span>
  );
}
