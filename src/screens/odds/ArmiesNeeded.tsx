import { memo, useDeferredValue } from 'react';
import { useRuleWords, useWords } from '../../components/parts.js';
import { armiesForRoute, WANTED_CHANCES } from '../../odds/armies-needed.js';
import { routeOf } from '../../odds/route-odds.js';
import type { Plan } from '../../rules/check.js';
import './ArmiesNeeded.css';

export function ArmiesNeeded({ plan }: { readonly plan: Plan }) {
  const { oddsText: text } = useRuleWords();
  const { attacker: _, ...route } = routeOf(plan);
  const goal = JSON.stringify(route);
  // Deferred, with one component for each figure, so that React can yield to typing between them.
  const isReady = useDeferredValue(goal, null) === goal;

  return (
    <div>
      <p className="label">{text.needed(route.defenders)}</p>
      <ul className="armies-needed">
        {WANTED_CHANCES.map((chance) => (
          <li key={chance}>
            {isReady ? <Needed goal={goal} chance={chance} /> : <b>…</b>}
            <span>{` ${text.level(chance)}`}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

const Needed = memo(function Needed({
  goal,
  chance,
}: {
  readonly goal: string;
  readonly chance: number;
}) {
  const { number } = useWords();
  return (
    <b>{number(armiesForRoute({ ...(JSON.parse(goal) as ReturnType<typeof routeOf>), chance }))}</b>
  );
});
