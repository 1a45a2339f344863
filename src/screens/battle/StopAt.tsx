import { CountField } from '../../components/CountField.js';
import { VARIANTS } from '../../rules/variant.js';
import type { Violation } from '../../rules/violation.js';
import { setStopAt } from '../../store/battle-actions.js';
import { battleText as text } from '../../text/battle.js';
import { useAct, useTutor, useVariant } from '../context.js';

export function StopAt({ violations }: { readonly violations: readonly Violation[] }) {
  const act = useAct();
  const stopAt = useTutor((state) => state.battle.stopAt);
  const { mostDice } = VARIANTS[useVariant()];

  return (
    <div className="by-side">
      <CountField
        label={text.stopAt}
        fewerLabel={text.stopFewer}
        moreLabel={text.stopMore}
        value={stopAt}
        invalid={violations.some(({ code }) => code === 'not-a-stop-count')}
        onChange={(typed) => act(setStopAt(typed))}
      />
      <p className="hint">{text.stopRule(mostDice.defender)}</p>
    </div>
  );
}
