import { useRef } from 'react';
import { ArmyFields } from '../../components/ArmyFields.js';
import { addStyles } from '../../components/styles.js';
import { standingOf } from '../../rules/fight.js';
import { setBattleArmies } from '../../store/battle-actions.js';
import { battleAhead, diceForRound, fightShown, isEntering } from '../../store/battle-selectors.js';
import { oddsText } from '../../text/odds.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { useAct, useHost, useTitle, useTutor, useVariant } from '../context.js';
import { VariantNote } from '../shared/VariantNote.js';
import { Violations } from '../shared/Violations.js';
import { BattleBoard } from './BattleBoard.js';
import { BattleOdds } from './BattleOdds.js';
import { Chance } from './Chance.js';
import { Ending } from './Ending.js';
import { FightTools } from './FightTools.js';
import { LatestChanges } from './LatestChanges.js';
import { Log } from './Log.js';
import { LoggedRoll } from './LoggedRoll.js';
import { RoundControls } from './RoundControls.js';
import { StopAt } from './StopAt.js';
import { useJustBecame } from './use-just-became.js';
import { WaitingFight } from './WaitingFight.js';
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

  const fight = fightShown({ battle, variant });
  const ahead = battleAhead({ battle, variant });

  const isOver = fight !== null && standingOf(fight).status !== 'going';
  const going = ahead.ok && !isOver ? ahead : null;
  const pending = isEntering(battle) ? going : null;
  const violations = ahead.ok || isOver ? [] : ahead.violations;
  const showsBoard = fight !== null || pending !== null;
  // Each of these brings other controls to where the thumb just was.
  const fieldsAreNew = useJustBecame(!showsBoard);
  const endingIsNew = useJustBecame(isOver);
  const moveIsNew = useJustBecame(Boolean(fight?.movedIn));
  const stage = useRef<HTMLDivElement>(null);
  if (subject !== null) return <LoggedRoll fight={fight} number={Number(subject)} />;

  return (
    <div className="columns">
      <h2 className="unseen">{VIEW_NAMES.battle}</h2>
      <div className="stack" data-ignores-taps={endingIsNew || moveIsNew}>
        {!fight && battle.fight && <WaitingFight fight={battle.fight} />}
        <div ref={stage} className="battle-stage" data-ignores-taps={fieldsAreNew}>
          {showsBoard ? (
            <BattleBoard fight={fight} pending={pending} />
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
          {isOver ? <Ending fight={fight} /> : <RoundControls ahead={going} />}
        </div>

        {fight && <FightTools fight={fight} onNewBattle={() => bringIntoView?.(stage.current)} />}
        {fight && going && <Chance battle={going} meaning={oddsText.toCaptureFromHere} />}
        {!isOver && <StopAt violations={violations} />}
        {fight && <LatestChanges fight={fight} />}

        <VariantNote variant={known} />
      </div>
      <div className="stack">
        {going && <BattleOdds battle={going} dice={diceForRound(going, battle)} />}
        {fight && <Log fight={fight} />}
      </div>
    </div>
  );
}
