import { Board } from '../../components/Board.js';
import { Button } from '../../components/Button.js';
import { Verdict } from '../../components/Verdict.js';
import type { LegalBattle } from '../../rules/check.js';
import { standingOf, type Fight } from '../../rules/fight.js';
import { bySide } from '../../rules/side.js';
import { diceForRound } from '../../store/battle-selectors.js';
import type { BattleState } from '../../store/battle-state.js';
import { undo } from '../../store/fight-actions.js';
import { battleText as text } from '../../text/battle.js';
import { verdictOf } from '../../text/verdict.js';
import { pictureAsThrown, pictureSettled, type Picture } from '../../tutor/picture.js';
import { useAct, useTutor } from '../context.js';

interface Props {
  readonly fight: Fight | null;
  /** The battle ahead, while its next roll is being tapped in. */
  readonly pending: LegalBattle | null;
}

/**
 * The roll being tapped in, or else the latest. One board serves both, because a screen reader
 * announces a verdict only in a live region that was there before it.
 */
export function BattleBoard({ fight, pending }: Props) {
  const act = useAct();
  const battle = useTutor((state) => state.battle);
  const standing = fight && standingOf(fight);
  const rolls = standing?.log.length ?? 0;
  const latest = standing?.log.at(-1);

  return (
    <>
      {pending ? (
        <Board
          picture={pictureSoFar(pending, battle)}
          armies={pending.armies}
          banner={
            <Verdict verdict={null} prompt={text.entering(rolls + 1)} covers={text.fewerDice} />
          }
        />
      ) : (
        standing &&
        latest && (
          <Board
            picture={pictureSettled(latest)}
            armies={latest.armies}
            banner={
              <Verdict
                verdict={verdictOf(latest.losses)}
                covers={text.afterRoll(rolls, standing.armies)}
                action={<Button onClick={() => act(undo)}>{text.undo}</Button>}
              />
            }
          />
        )
      )}
      <p className="unseen" aria-live="polite">
        {standing && text.now(standing.armies)}
      </p>
    </>
  );
}

/** With a blank for each die still to come. */
function pictureSoFar(ahead: LegalBattle, battle: BattleState): Picture {
  const dice = diceForRound(ahead, battle);
  return pictureAsThrown(
    bySide((side) =>
      Array.from({ length: dice[side] }, (_, at) => battle.entered[side][at] ?? null),
    ),
  );
}
