import { Board } from '../../components/Board.js';
import { Button } from '../../components/Button.js';
import { Verdict } from '../../components/Verdict.js';
import type { LegalBattle } from '../../rules/check.js';
import { summarize, type Battle } from '../../rules/battle.js';
import { bySide } from '../../rules/side.js';
import { diceForNextRoll } from '../../store/battle/selectors.js';
import type { BattleState } from '../../store/battle/state.js';
import { undo } from '../../store/battle/actions.js';
import { battleText as text } from '../../text/battle.js';
import { verdictOf } from '../../text/verdict.js';
import { pictureAsThrown, pictureSettled, type Picture } from '../../tutor/picture.js';
import { useAct, useTutor } from '../context.js';

interface Props {
  readonly battle: Battle | null;
  /** The battle ahead, while its next roll is being tapped in. */
  readonly pending: LegalBattle | null;
}

/**
 * The roll being tapped in, or else the latest. One board serves both, because a screen reader
 * announces a verdict only in a live region that was there before it.
 */
export function BattleBoard({ battle, pending }: Props) {
  const act = useAct();
  const entry = useTutor((state) => state.battle);
  const summary = battle && summarize(battle);
  const rolls = summary?.log.length ?? 0;
  const latest = summary?.log.at(-1);

  return (
    <>
      {pending ? (
        <Board
          picture={pictureSoFar(pending, entry)}
          armies={pending.armies}
          banner={
            <Verdict verdict={null} prompt={text.entering(rolls + 1)} covers={text.fewerDice} />
          }
        />
      ) : (
        summary &&
        latest && (
          <Board
            picture={pictureSettled(latest)}
            armies={latest.armies}
            banner={
              <Verdict
                verdict={verdictOf(latest.losses)}
                covers={text.afterRoll(rolls, summary.armies)}
                action={<Button onClick={() => act(undo)}>{text.undo}</Button>}
              />
            }
          />
        )
      )}
      <p className="unseen" aria-live="polite">
        {summary && text.now(summary.armies)}
      </p>
    </>
  );
}

/** With a blank for each die still to come. */
function pictureSoFar(ahead: LegalBattle, battle: BattleState): Picture {
  const dice = diceForNextRoll(ahead, battle);
  return pictureAsThrown(
    bySide((side) =>
      Array.from({ length: dice[side] }, (_, at) => battle.entered[side][at] ?? null),
    ),
  );
}
