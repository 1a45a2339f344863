import type { ReactNode } from 'react';
import { rulesOf } from '../../rules/box.js';
import { setsTraded } from '../../store/game/state.js';
import { turnText } from '../../text/turn.js';
import { useBox, useTutor } from '../context.js';
import { Ruling } from '../rules/Ruling.js';
import { Link } from '../shared/Link.js';
import { useGameStatus } from '../shared/use-game.js';
import { StillOn } from '../turn/parts.js';

/** "Which set are we on?" With no game counted, the tool asks. */
export function NextSet({ children }: { readonly children: ReactNode }) {
  const status = useGameStatus();
  const sets = useTutor((state) => setsTraded(state.game.turn));
  const rules = rulesOf(useBox());
  const isCounted = status !== 'none' && 'rising' in rules.sets;
  if (isCounted && status === 'stale') return <StillOn />;
  return (
    <>
      {isCounted && (
        <Link className="button link" to={{ view: 'turn' }}>
          {turnText.fromCount(sets)}
        </Link>
      )}
      <Ruling id="set-values" given={isCounted ? { set: sets + 1 } : {}}>
        {children}
      </Ruling>
    </>
  );
}
