import { Button } from '../../components/Button.js';
import { CountField } from '../../components/CountField.js';
import { DiceCounts } from '../../components/DiceCounts.js';
import { Disclosure } from '../../components/Disclosure.js';
import { type Battle, summarize } from '../../rules/battle.js';
import type { LegalBattle } from '../../rules/check.js';
import { optionsUsedIn } from '../../rules/turn.js';
import type { Violation } from '../../rules/violation.js';
import { changeLatestDie, undoLatestChange } from '../../store/battle/actions.js';
import { announce, rollOnce } from '../../store/battle/next-roll.js';
import { setStopAt } from '../../store/battle/plan.js';
import { diceForNextRoll } from '../../store/battle/selectors.js';
import { NEW_BATTLE } from '../../store/battle/state.js';
import { battleText as text } from '../../text/battle.js';
import { useAct, useHost, useTutor } from '../context.js';
import { ChangeNote } from '../shared/ChangeNote.js';
import { ExpertOptions } from '../shared/ExpertOptions.js';

interface Props {
  readonly current: Battle | null;
  readonly going: LegalBattle | null;
  readonly violations: readonly Violation[];
}

/** What few battles need: a limit, fewer dice, and the expert options. */
export function BattleOptions({ current, going, violations }: Props) {
  const { random } = useHost();
  const act = useAct();
  const battle = useTutor((state) => state.battle);
  const usesOptions = useTutor((state) => state.options.length > 0);
  const [thrown, roll] = [current?.rounds.at(-1), current && summarize(current).log.at(-1)];
  const badLimit = violations.some(({ code }) => code === 'not-a-stop-count');

  return (
    <>
      {(going || badLimit) && (
        <div className="card stack">
          <div className="by-side">
            <CountField
              label={text.stopAt}
              fewerLabel={text.stopFewer}
              moreLabel={text.stopMore}
              value={battle.stopAt}
              invalid={badLimit}
              onChange={(typed) => act(setStopAt(typed))}
            />
            <p className="hint">{text.stopRule}</p>
          </div>
          {going && (
            <DiceCounts
              most={diceForNextRoll(going, NEW_BATTLE)}
              counts={diceForNextRoll(going, battle)}
              onChoose={(side, count) => act(announce(side, count))}
            />
          )}
          {going && current && (
            <Button onClick={() => act(rollOnce(random))}>{text.rollOnce}</Button>
          )}
        </div>
      )}
      {thrown && roll && (
        <Disclosure summary={text.expert} startsOpen={usesOptions}>
          <ExpertOptions
            faces={roll.faces}
            used={optionsUsedIn(battle.turn)}
            onChange={(change) => act(changeLatestDie(change))}
          />
          <ChangeNote thrown={thrown.attacker} after={roll} onUndo={() => act(undoLatestChange)} />
        </Disclosure>
      )}
    </>
  );
}
