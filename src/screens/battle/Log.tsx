import { useEffect, useRef, useState } from 'react';
import { Button } from '../../components/Button.js';
import { DiceLine } from '../../components/DiceLine.js';
import { addStyles } from '../../components/styles.js';
import { isUnfinished, summarize, totalLosses } from '../../rules/battle.js';
import { sameLosses } from '../../rules/side.js';
import { capturesIn, logOf, type Turn } from '../../rules/turn.js';
import { endTurn, takeUp } from '../../store/battle/actions.js';
import { battleShown } from '../../store/battle/selectors.js';
import { resumeBattle } from '../../store/battle/state.js';
import { battleText as text } from '../../text/battle.js';
import { verdictOf } from '../../text/verdict.js';
import { pictureModified } from '../../tutor/picture.js';
import { useAct, useHost, useTutor } from '../context.js';
import { Link } from '../shared/Link.js';
import css from './Log.css?inline';

addStyles(css);

const FIRST_PAGE = 8;
const LATER_PAGE = 200;

interface Props {
  readonly turn: Turn;
  /** The number of the roll that the user has just come back from. */
  readonly lastOpened: number | null;
}

/** The turn so far, latest first. Rolls are numbered through all its battles. */
export function Log({ turn, lastOpened }: Props) {
  const { bringIntoView } = useHost();
  const act = useAct();
  const current = useTutor(battleShown);
  const log = logOf(turn);
  const [shown, setShown] = useState(() =>
    Math.max(FIRST_PAGE, lastOpened ? log.length - lastOpened + 3 : 0),
  );
  const place = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    // After the shell has gone to the top, as it does for any new screen.
    const frame = requestAnimationFrame(() => {
      place.current?.focus({ preventScroll: true });
      bringIntoView?.(place.current, 'center', 'instant');
    });
    return () => cancelAnimationFrame(frame);
  }, [bringIntoView]);

  const battles = turn.map((battle, at) => {
    const before = logOf(turn.slice(0, at)).length;
    const rolls = summarize(battle)
      .log.map((roll, index) => ({ roll, number: before + index + 1 }))
      .filter(({ number }) => number > log.length - shown);
    return (
      <li key={at}>
        <div className="row apart log-battle">
          <h4>{text.battle(at + 1, battle)}</h4>
          {battle !== current && isUnfinished(battle) && battle === turn.at(-1) && (
            <Button look="link" onClick={() => act(resumeBattle)}>
              {text.resume}
            </Button>
          )}
          {battle !== current && canTakeUp(turn, at) && (
            <Button look="link" onClick={() => act(takeUp(battle))}>
              {text.takeUp}
            </Button>
          )}
        </div>
        <ol className="log">
          {rolls.toReversed().map(({ roll, number }) => (
            <li key={number}>
              <Link
                ref={number === lastOpened ? place : undefined}
                to={{ view: 'battle', subject: String(number) }}
              >
                <span className="hint">{`${text.rollNumber(number)} `}</span>
                <DiceLine dice={pictureModified(roll).dice} />
                <span className="log-result">
                  <span className="unseen">{` ${verdictOf(roll.losses)} `}</span>
                  <span>{text.standing(roll.armiesLeft)}</span>
                </span>
              </Link>
            </li>
          ))}
        </ol>
      </li>
    );
  });

  return (
    <div className="card stack turn">
      <div className="row apart">
        <h3>{text.turn}</h3>
        {(!current || summarize(current).status === 'going') && (
          <Button onClick={() => act(endTurn)}>{text.endTurn}</Button>
        )}
      </div>
      <p>{text.totals(totalLosses(log), capturesIn(turn))}</p>
      <ol>{battles.toReversed()}</ol>
      {log.length > shown && (
        <Button look="link" onClick={() => setShown(shown + LATER_PAGE)}>
          {text.earlier(Math.min(LATER_PAGE, log.length - shown))}
        </Button>
      )}
    </div>
  );
}

/** It was left undecided, and no later battle has already gone on from it. */
function canTakeUp(turn: Turn, at: number): boolean {
  const [battle, ...later] = turn.slice(at);
  if (!battle || (later.length === 0 && !battle.calledOff)) return false;
  const { status, armies } = summarize(battle);
  return (
    (status === 'going' || status === 'called-off') &&
    !later.some(({ start }) => sameLosses(start, armies))
  );
}
