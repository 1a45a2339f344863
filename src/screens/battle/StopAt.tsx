import { CountField } from '../../components/CountField.js';
import type { Violation } from '../../rules/violation.js';
import { setStopAt } from '../../store/battle-actions.js';
import { battleText as text } from '../../text/battle.js';
import { useAct, useTutor } from '../context.js';

export function StopAt({ violations }: { readonly violations: readonly Violation[] }) {
  const act = useAct();
  const stopAt = useTutor((state) => state.battle.stopAt);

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
      <p className="hint">{text.stopRule}</p>
    </div>
  );
}
