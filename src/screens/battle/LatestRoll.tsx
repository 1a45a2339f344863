import { Board } from '../../components/Board.js';
import { Verdict } from '../../components/Verdict.js';
import { standingOf, type Fight } from '../../rules/fight.js';
import { goTo } from '../../store/navigation.js';
import { battleText as text } from '../../text/battle.js';
import { verdictOf } from '../../text/verdict.js';
import { pictureSettled } from '../../tutor/picture.js';
import { Link } from '../shared/Link.js';

export function LatestRoll({ fight }: { readonly fight: Fight }) {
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
            action={
              <Link className="button plain" to={goTo('battle', String(log.length))}>
                {text.why}
              </Link>
            }
          />
        }
      />
      <p className="unseen" aria-live="polite">
        {text.now(armies)}
      </p>
    </>
  );
}
