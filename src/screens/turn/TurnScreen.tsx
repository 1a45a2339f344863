import { useEffect, useRef, useState } from 'react';
import { Button } from '../../components/Button.js';
import { bringIntoView } from '../../components/focus.js';
import { answerOf } from '../../rulebook/answer.js';
import { rulesOf } from '../../rules/box.js';
import { canUndo, lastChange, newGame, undoTurn } from '../../store/game/actions.js';
import { goTo } from '../../store/navigation.js';
import type { Action } from '../../store/state.js';
import { toOwnTable } from '../../store/table/show.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { turnText as text } from '../../text/turn.js';
import { useAct, useEdition, useHost, useTitle, useTutor } from '../context.js';
import { BoxChoices } from '../shared/BoxList.js';
import { BoxPicker } from '../shared/BoxPicker.js';
import { Link } from '../shared/Link.js';
import { useGameStatus } from '../shared/use-game.js';
import { GetArmies } from './GetArmies.js';
import { LastParts, Part, StillOn } from './parts.js';
import { Summary } from './Summary.js';
import { Trades } from './Trades.js';
import { useAttacks, usePlay, useTrades } from './use-turn.js';

/** The order of a turn, by the box in force. Every part is optional. */
export function TurnScreen() {
  const { canBrowse, store } = useHost();
  const act = useAct();
  const play = usePlay();
  const status = useGameStatus();
  const isEnded = useTutor((state) => state.place.subject === 'end');
  const isUndoable = useTutor(canUndo);
  const game = useTutor((state) => state.game);
  const [said, setSaid] = useState<{ words: string; about: unknown } | null>(null);
  useTitle(VIEW_NAMES.turn);
  if (status === 'stale') return <StillOn />;
  if (isEnded) return <Summary />;

  /** What it changes may be out of view, so it is said until the next change. */
  function playAloud(action: Action, words: string) {
    play(action);
    setSaid({ words, about: store.getState().game });
  }

  return (
    <div className="turn">
      <h2 className="unseen">{VIEW_NAMES.turn}</h2>
      {!canBrowse && <BoxPicker />}
      <ol className="turn-parts">
        <Part name="armies" ruling="reinforcements">
          <GetArmies />
        </Part>
        <Attack />
        <LastParts />
      </ol>
      <div className="actions turn-actions">
        <p className="turn-said" aria-live="polite">
          {said?.about === game ? said.words : ''}
        </p>
        <Button
          unavailable={!isUndoable}
          onClick={() => playAloud(undoTurn, text.undone(lastChange(game)))}
        >
          {text.undo}
        </Button>
        <Button onClick={() => playAloud(newGame, text.begun)}>{text.newGame}</Button>
        <Button look="primary" onClick={() => act(goTo('turn', 'end'))}>
          {text.endTurn}
        </Button>
      </div>
    </div>
  );
}

function Attack() {
  const attacks = useAttacks();
  const hasTraded = useTutor(({ game }) => game.turn.trades.some((it) => it.isLate));
  const [isAsked, setAsked] = useState(false);
  const isOpen = isAsked || hasTraded;
  return (
    <Part name="attack" ruling="battle-steps" says={text.totals(attacks)}>
      <div className="row fill">
        <Link className="button" to={{ view: 'battle' }} action={toOwnTable}>
          {text.toBattle(attacks.battles)}
        </Link>
        <Button aria-expanded={isOpen} onClick={() => setAsked(!isAsked)}>
          {text.knockedOut}
        </Button>
      </div>
      {isOpen && <KnockedOut />}
    </Part>
  );
}

/** The box's rule on a beaten player's cards, and any trade that it forces. */
function KnockedOut() {
  const edition = useEdition();
  const late = useTrades().trades.filter((it) => it.isLate);
  const total = late.reduce((sum, { value }) => sum + (value ?? 0), 0);
  const { elimination, ownCard } = rulesOf(edition.box);
  const isForced = edition.box && elimination.trade;
  const hasHadBonus = useTutor((state) => state.game.turn.ownCards > 0);
  const result = useRef<HTMLParagraphElement>(null);
  const shown = useRef(total);
  useEffect(() => {
    if (total > shown.current) bringIntoView(result.current);
    shown.current = total;
  }, [total]);
  return (
    <>
      <p>{answerOf('elimination', edition)}</p>
      <BoxChoices id="elimination" />
      {(isForced || late.length > 0) && (
        <div className="sum">
          <Trades isLate />
          <p ref={result} className="turn-late" aria-live="polite">
            {total > 0 ? text.placeNow(total) : ''}
          </p>
          {total > 0 && ownCard && !hasHadBonus && (
            <p className="hint">{text.lateBonus(ownCard.armies)}</p>
          )}
        </div>
      )}
    </>
  );
}
