import { useEffect, useMemo, useRef, useState } from 'react';
import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { Stage } from '../../components/Stage.js';
import { addStyles } from '../../components/styles.js';
import { summarize } from '../../rules/battle.js';
import { logOf } from '../../rules/turn.js';
import {
  battleAhead,
  battleShown,
  diceForNextRoll,
  isEntering,
  routeAhead,
} from '../../store/battle/selectors.js';
import { goTo, seek } from '../../store/navigation.js';
import { battleText as text } from '../../text/battle.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { useAct, useHost, useTitle, useTutor, useVariant } from '../context.js';
import { VariantNote } from '../shared/VariantNote.js';
import { useSlipGuard } from '../slip-guard.js';
import { Walkthrough } from '../walkthrough/Walkthrough.js';
import { BattleBoard } from './BattleBoard.js';
import { BattleControls } from './BattleControls.js';
import { BattleOptions } from './BattleOptions.js';
import { Ending } from './Ending.js';
import { BattleOdds } from './BattleOdds.js';
import css from './BattleScreen.css?inline';
import { Log } from './Log.js';
import { Route } from './Route.js';

addStyles(css);

/** The referee comes first, and fills a phone. The odds and the turn's log follow it. */
export function BattleScreen() {
  const { keepAwake, bringIntoView } = useHost();
  const details = useRef<HTMLDivElement>(null);
  const act = useAct();
  const battle = useTutor((state) => state.battle);
  const variant = useTutor((state) => state.variant);
  const subject = useTutor((state) => state.place.subject);
  const cursor = useTutor((state) => state.cursor);
  const known = useVariant();
  const [lastOpened, setLastOpened] = useState<number | null>(null);
  useTitle(VIEW_NAMES.battle);

  const current = battleShown({ battle, variant });
  const ahead = battleAhead({ battle, variant });
  const route = routeAhead({ battle, variant });
  const isOver = current !== null && summarize(current).status !== 'going';
  const going = ahead.ok && !isOver ? ahead : null;
  const violations = ahead.ok || isOver ? [] : ahead.violations;
  const log = useMemo(() => logOf(battle.turn), [battle.turn]);
  const hasTurn = log.length > 0;
  // The second die of a roll may rightly follow the first at once.
  useSlipGuard(isEntering(battle) ? null : battle.past);
  useEffect(() => (hasTurn ? keepAwake?.() : undefined), [hasTurn, keepAwake]);

  const opened = log[Number(subject) - 1];
  if (opened) {
    if (lastOpened !== Number(subject)) setLastOpened(Number(subject));
    const close = () => act(goTo('battle'));
    return (
      <Walkthrough
        roll={opened}
        cursor={cursor}
        onSeek={(frame) => act(seek(frame))}
        onClose={close}
        wayOn={
          <Button look="primary" onClick={close}>
            {text.backToBattle}
          </Button>
        }
      />
    );
  }

  return (
    <>
      <h2 className="unseen">{VIEW_NAMES.battle}</h2>
      {subject !== null && (
        <Notice tone="bad" urgent>
          <p>{text.logEmpty}</p>
        </Notice>
      )}
      <div className="referee">
        <Stage
          className="battle"
          board={<BattleBoard current={current} going={going} violations={violations} />}
        >
          {isOver ? (
            <Ending battle={current} />
          ) : (
            <BattleControls
              current={current}
              going={going}
              route={route}
              violations={violations}
              onDetails={bringIntoView && (() => bringIntoView(details.current, 'start'))}
            />
          )}
        </Stage>
      </div>
      <div ref={details} className="columns">
        <div className="stack">
          {(going ?? route) && <Route route={route} stopAt={going?.stopAt ?? 1} />}
          {going && (
            <BattleOdds
              battle={going}
              dice={diceForNextRoll(going, battle)}
              onward={route?.ok ? route.defenders.slice(1) : []}
            />
          )}
        </div>
        <div className="stack">
          {hasTurn && <Log turn={battle.turn} lastOpened={lastOpened} />}
          <BattleOptions current={current} going={going} violations={violations} />
          <VariantNote variant={known} />
        </div>
      </div>
    </>
  );
}
