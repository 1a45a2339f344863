import { useEffect, useRef, useState } from 'react';
import { Button } from '../../components/Button.js';
import { bringIntoView } from '../../components/focus.js';
import { answerOf } from '../../text/answer.js';
import { rulesOf } from '../../rules/box.js';
import { goTo } from '../../store/navigation.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { turnText as text } from '../../text/turn.js';
import { useAct, useRules, useHost, useTitle, useTutor } from '../context.js';
import { BoxChoices } from '../shared/BoxList.js';
import { BoxPicker } from '../shared/BoxPicker.js';
import { Link } from '../shared/Link.js';
import { UndoButton, useUndone } from '../shared/Undo.js';
import { useIsStale } from '../shared/use-stale.js';
import { GetArmies } from './GetArmies.js';
import { LastParts, Part } from './parts.js';
import { NewGame, StillOn } from './questions.js';
import { Summary } from './Summary.js';
import { Trades } from './Trades.js';
import { useAttacks, useTrades, useTurn } from './use-turn.js';

/** The order of a turn, by the box in force. Every part is optional. */
export function TurnScreen() {
  const { canBrowse } = useHost();
  const act = useAct();
  const isOwn = useTutor((state) => state.page.preview === null);
  const isStale = useIsStale();
  const subject = useTutor((state) => state.page.subject);
  const isNewGame = useTutor((state) => state.latest?.move === 'new-game');
  const undone = useUndone();
  useTitle(VIEW_NAMES.turn);
  if (isOwn && isStale) return <StillOn />;
  if (subject === 'end') return <Summary />;
  if (subject === 'new-game') return <NewGame />;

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
      {isOwn && (
        <div className="turn-new-game">
          <Button onClick={() => act(goTo('turn', 'new-game'))}>{text.newGame}</Button>
        </div>
      )}
      <div className="actions turn-actions">
        <p className="turn-said" aria-live="polite">
          {undone ?? (isNewGame ? text.begun : '')}
        </p>
        <UndoButton />
        <Button look="primary" onClick={() => act(goTo('turn', 'end'))}>
          {text.endTurn}
        </Button>
      </div>
    </div>
  );
}

function Attack() {
  const attacks = useAttacks();
  const hasTraded = useTurn().trades.some((it) => it.isLate);
  const [isAsked, setAsked] = useState(false);
  const isOpen = isAsked || hasTraded;
  return (
    <Part name="attack" ruling="battle-steps" says={text.totals(attacks)}>
      <div className="row fill">
        <Link className="button" to={{ view: 'battle' }}>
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
  const edition = useRules();
  const late = useTrades().trades.filter((it) => it.isLate);
  // Each set's armies are placed as it is traded, so only the latest are still in hand.
  const toPlace = late.at(-1)?.value;
  const { elimination, ownCard } = rulesOf(edition.box);
  const isForced = edition.box && elimination.trade;
  const hasHadBonus = useTurn().ownCards > 0;
  const result = useRef<HTMLParagraphElement>(null);
  const shown = useRef(late.length);
  useEffect(() => {
    if (late.length > shown.current) bringIntoView(result.current);
    shown.current = late.length;
  }, [late.length]);
  return (
    <>
      <p>{answerOf('elimination', edition)}</p>
      <BoxChoices asked={{ id: 'elimination' }} />
      {(isForced || late.length > 0) && (
        <div className="sum">
          <Trades isLate />
          <p ref={result} className="turn-late" aria-live="polite">
            {toPlace ? text.placeNow(toPlace, late.length > 1) : ''}
          </p>
          {late.length > 0 && ownCard && !hasHadBonus && (
            <p className="hint">{text.lateBonus(ownCard.armies)}</p>
          )}
        </div>
      )}
    </>
  );
}
