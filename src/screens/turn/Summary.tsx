import { Button } from '../../components/Button.js';
import { number } from '../../rulebook/wording.js';
import { startNextTurn } from '../../store/game/actions.js';
import { goTo } from '../../store/navigation.js';
import { turnText as text } from '../../text/turn.js';
import { useAct, useTutor } from '../context.js';
import { useGameStatus } from '../shared/use-game.js';
import { LastParts } from './parts.js';
import { useAttacks, usePlay, useTrades } from './use-turn.js';

/** What a turn cost and won, and what is left to do. Nothing is cleared until the next turn starts. */
export function Summary() {
  const [act, play] = [useAct(), usePlay()];
  const view = useTutor((state) => state.place.view);
  const status = useGameStatus();
  const { battles, captures, losses, card } = useAttacks();
  const { next } = useTrades();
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
        {next && status === 'on' && <p>{text.nextSet(next.nth, next.value)}</p>}
      </div>
      <p className="label">{text.toDo}</p>
      <ol className="turn-parts">
        <LastParts />
      </ol>
      <div className="actions turn-actions">
        <Button onClick={() => act(goTo(view))}>{text.undo}</Button>
        {/* Dice alone begin no game, and do not vouch for an old one. */}
        <Button
          look="primary"
          onClick={() =>
            view === 'turn' || status === 'on'
              ? play(startNextTurn('turn'))
              : act(startNextTurn(view))
          }
        >
          {text.nextTurn}
        </Button>
      </div>
    </div>
  );
}
