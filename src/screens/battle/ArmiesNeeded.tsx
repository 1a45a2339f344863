import { memo, useDeferredValue, useMemo } from 'react';
import { addStyles } from '../../components/styles.js';
import { armiesNeeded, type Goal } from '../../odds/armies-needed.js';
import { number } from '../../rulebook/wording.js';
import { WANTED_CHANCES, oddsText as text } from '../../text/odds.js';
import css from './ArmiesNeeded.css?inline';

addStyles(css);

export function ArmiesNeeded({ defender, stopAt, variant }: Omit<Goal, 'chance'>) {
  // Deferred, and a component to each figure, so that React can yield to typing between them.
  const goal = useDeferredValue(
    useMemo(() => ({ defender, stopAt, variant }), [defender, stopAt, variant]),
    null,
  );

  return (
    <div>
      <p className="label">{text.needed(goal?.defender ?? defender)}</p>
      <ul className="armies-needed">
        {WANTED_CHANCES.map((chance) => (
          <li key={chance}>
            {goal ? <Needed {...goal} chance={chance} /> : <b>…</b>}
            <span>{` ${text.level(chance)}`}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

const Needed = memo(function Needed(goal: Goal) {
  return <b>{number(armiesNeeded(goal))}</b>;
});
