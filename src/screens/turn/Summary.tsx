import { Button } from '../../components/Button.js';
import { number } from '../../rulebook/wording.js';
import { isOpen } from '../../store/game/table.js';
import { nextTurn } from '../../store/game/turn.js';
import { goTo } from '../../store/navigation.js';
import { gameInView, inOrder } from '../../store/state.js';
import { turnText as text } from '../../text/turn.js';
import { useAct, useTutor } from '../context.js';
import { LastParts } from './parts.js';
import { OpenRoll } from './questions.js';
import { useAttacks, useTrades } from './use-turn.js';

/** What a turn cost and won, and what is left to do. Nothing is cleared until the next turn starts. */
export function Summary() {
  const act = useAct();
  const view = useTutor((state) => state.page.view);
  const { dice, setsBefore } = useTutor(gameInView);
  const countsSets = setsBefore !== null;
  const { battles, captures, losses, card } = useAttacks();
  const { next } = useTrades();
  if (isOpen(dice)) return <OpenRoll />;

  // Only counted armies can tell how many territories fell.
  const uncounted = { earned: '1+', unknown: '?', none: '0' }[card];
  const totals = [
    [text.taken, captures > 0 ? number(captures) : uncounted],
    [text.lost, number(losses.attacker)],
    [text.killed, number(losses.defender)],
  ];

  return (
    <div className="turn turn-summary">
      <div className="turn-totals">
        <h2>{text.ended}</h2>
        {battles > 0 && (
          <dl>
            {totals.map(([name, figure]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{figure}</dd>
              </div>
            ))}
          </dl>
        )}
        {next && countsSets && <p>{text.nextSet(next.nth, next.value, next.isBorrowed)}</p>}
      </div>
      <p className="label">{text.toDo}</p>
      <ol className="turn-parts">
        <LastParts />
      </ol>
      <div className="actions turn-actions">
        <Button onClick={() => act(goTo(view))}>{text.back}</Button>
        {/* A table that only settles its dice here stays on the Battle screen. */}
        <Button
          look="primary"
          onClick={() => act(inOrder(goTo(countsSets ? 'turn' : view), nextTurn))}
        >
          {text.nextTurn}
        </Button>
      </div>
    </div>
  );
}
