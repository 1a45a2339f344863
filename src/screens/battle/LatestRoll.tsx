import { Board } from '../../components/Board.js';
import { Button } from '../../components/Button.js';
import { Verdict } from '../../components/Verdict.js';
import { standingOf, type Fight } from '../../rules/fight.js';
import { undo } from '../../store/fight-actions.js';
import { battleText as text } from '../../text/battle.js';
import { verdictOf } from '../../text/verdict.js';
import { pictureSettled } from '../../tutor/picture.js';
import { useAct } from '../context.js';

export function LatestRoll({ fight }: { readonly fight: Fight }) {
  const act = useAct();
  const { log, armies } = standingOf(fight);
  const roll = log.at(-1);
  if (!roll) return null;

  return (
    <>
      <Board
        picture={pictureSettled(roll)}
        armies={roll.armies}
        banner={
          <Verdict
            verdict={verdictOf(roll.losses)}
            covers={text.afterRoll(log.length, armies)}
            action={<Button onClick={() => act(undo)}>{text.undo}</Button>}
          />
        }
      />
      <p className="unseen" aria-live="polite">
        {text.now(armies)}
      </p>
    </>
  );
}
