import { useRef } from 'react';
import { ArmyFields } from '../../components/ArmyFields.js';
import { Button } from '../../components/Button.js';
import { CountField } from '../../components/CountField.js';
import { Notice } from '../../components/Notice.js';
import { addStyles } from '../../components/styles.js';
import { isUnfinished, summarize, type Battle } from '../../rules/battle.js';
import type { Violation } from '../../rules/violation.js';
import { resumeBattle } from '../../store/battle/actions.js';
import { setBattleArmies, setStopAt } from '../../store/battle/next-roll.js';
import {
  battleAhead,
  battleShown,
  diceForNextRoll,
  isEntering,
} from '../../store/battle/selectors.js';
import { battleText as text } from '../../text/battle.js';
import { oddsText } from '../../text/odds.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { useAct, useHost, useTitle, useTutor, useVariant } from '../context.js';
import { VariantNote } from '../shared/VariantNote.js';
import { Violations } from '../shared/Violations.js';
import { useSlipGuard } from '../slip-guard.js';
import { BattleBoard } from './BattleBoard.js';
import { BattleOdds } from './BattleOdds.js';
import { BattleTools } from './BattleTools.js';
import { Chance } from './Chance.js';
import { Ending } from './Ending.js';
import { LatestChanges } from './LatestChanges.js';
import { Log } from './Log.js';
import { LoggedRoll } from './LoggedRoll.js';
import { RollControls } from './RollControls.js';
import css from './BattleScreen.css?inline';

addStyles(css);

export function BattleScreen() {
  const { bringIntoView } = useHost();
  const act = useAct();
  const battle = useTutor((state) => state.battle);
  const variant = useTutor((state) => state.variant);
  const subject = useTutor((state) => state.place.subject);
  const known = useVariant();
  useTitle(VIEW_NAMES.battle);

  const current = battleShown({ battle, variant });
  const ahead = battleAhead({ battle, variant });

  const isOver = current !== null && summarize(current).status !== 'going';
  const going = ahead.ok && !isOver ? ahead : null;
  const pending = isEntering(battle) ? going : null;
  const violations = ahead.ok || isOver ? [] : ahead.violations;
  const showsBoard = current !== null || pending !== null;
  // The first die brings the board, and the second may rightly follow at once.
  useSlipGuard(current ?? (showsBoard ? null : 'armies'));
  const stage = useRef<HTMLDivElement>(null);
  if (subject !== null) return <LoggedRoll battle={current} number={Number(subject)} />;

  return (
    <div className="columns">
      <h2 className="unseen">{VIEW_NAMES.battle}</h2>
      <div className="stack">
        {!current && battle.current && <WaitingBattle battle={battle.current} />}
        <div ref={stage} className="battle-stage">
          {showsBoard ? (
            <BattleBoard battle={current} pending={pending} />
          ) : (
            <>
              <ArmyFields
                armies={battle.armies}
                violations={violations}
                onChange={(side, typed) => act(setBattleArmies(side, typed))}
              />
              {going && <Chance battle={going} meaning={oddsText.toCapture} />}
            </>
          )}
          <Violations violations={violations} />
        </div>
        {/* Outlasts both, so that the focus of a removed button stays ahead of the ending. */}
        <div className="stack">
          {isOver ? <Ending battle={current} /> : <RollControls ahead={going} />}
        </div>

        {current && (
          <BattleTools battle={current} onNewBattle={() => bringIntoView?.(stage.current)} />
        )}
        {current && going && <Chance battle={going} meaning={oddsText.toCaptureFromHere} />}
        {!isOver && <StopAt violations={violations} />}
        {current && <LatestChanges battle={current} />}

        <VariantNote variant={known} />
      </div>
      <div className="stack">
        {going && <BattleOdds battle={going} dice={diceForNextRoll(going, battle)} />}
        {current && <Log battle={current} />}
      </div>
    </div>
  );
}

/** Offers the way back to an unfinished battle, while the odds of another battle show. */
function WaitingBattle({ battle }: { readonly battle: Battle }) {
  const act = useAct();
  const { armies } = summarize(battle);
  if (!isUnfinished(battle)) return null;
  return (
    <Notice>
      <p>{text.waiting(armies)}</p>
      <Button look="link" onClick={() => act(resumeBattle)}>
        {text.resume}
      </Button>
    </Notice>
  );
}

function StopAt({ violations }: { readonly violations: readonly Violation[] }) {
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
