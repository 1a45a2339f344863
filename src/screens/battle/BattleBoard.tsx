import { Board } from '../../components/Board.js';
import { Verdict } from '../../components/Verdict.js';
import { summarize, type Battle } from '../../rules/battle.js';
import type { LegalBattle } from '../../rules/check.js';
import { diceForNextRoll } from '../../store/battle/selectors.js';
import { battleText as text } from '../../text/battle.js';
import { verdictOf } from '../../text/verdict.js';
import { pictureInSlots, pictureSettled } from '../../tutor/picture.js';
import { useTutor } from '../context.js';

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
  const entry = useTutor((state) => state.battle);
  const summary = battle && summarize(battle);
  const rolls = summary?.log.length ?? 0;
  const latest = summary?.log.at(-1);

  return (
    <>
      {pending ? (
        <Board
          picture={pictureInSlots(entry.entered, diceForNextRoll(pending, entry))}
          armies={pending.armies}
          banner={
            <Verdict verdict={null} prompt={text.entering(rolls + 1)} notes={[text.fewerDice]} />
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
                notes={[text.afterRoll(rolls, summary.armies)]}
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
