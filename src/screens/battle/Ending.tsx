import { type ReactNode, useState } from 'react';
import { Button } from '../../components/Button.js';
import { CountField } from '../../components/CountField.js';
import { chanceOfThisOrWorse } from '../../odds/luck.js';
import { canMoveIn, type MoveIn } from '../../rules/armies.js';
import { armiesAtHome, type Battle, foughtByTheOdds, summarize } from '../../rules/battle.js';
import { capturesIn } from '../../rules/turn.js';
import {
  attackAgain,
  attackOnward,
  carryOn,
  endTurn,
  moveIn,
  newBattle,
} from '../../store/battle/actions.js';
import { undo } from '../../store/battle/edit.js';
import { numberOrText } from '../../store/typed.js';
import { battleText as text, ENDINGS, luckOf } from '../../text/battle.js';
import { rollText } from '../../text/roll.js';
import { useAct, useTutor } from '../context.js';

/** How a battle ended and what may follow, in the place of the keys. */
export function Ending({ battle }: { readonly battle: Battle }) {
  const act = useAct();
  const hasCaptured = useTutor((state) => capturesIn(state.battle.turn) > 0);
  const { status, armies, moveIn: range } = summarize(battle);
  if (status === 'going') return null;
  const { movedIn } = battle;
  const undoButton = <Button onClick={() => act(undo)}>{rollText.undo}</Button>;

  return (
    <div className="battle-ending">
      <div aria-live="polite">
        <h3>
          {status === 'called-off' && armies.attacker <= battle.stopAt
            ? text.stoppedAt(battle.stopAt)
            : ENDINGS[status]}
        </h3>
        {movedIn !== null && <p>{text.movedIn(movedIn, armiesAtHome(battle))}</p>}
        <p className="hint">{movedIn === null ? luckIn(battle) : text.card}</p>
        {hasCaptured && !range && <p className="hint">{text.card}</p>}
      </div>
      {range && movedIn === null ? (
        <MoveInForm key={range.most} range={range}>
          {undoButton}
        </MoveInForm>
      ) : (
        <>
          <div className="actions">
            {status === 'called-off' && (
              <Button look="primary" onClick={() => act(carryOn)}>
                {text.carryOn}
              </Button>
            )}
            {movedIn !== null && movedIn > 1 && (
              <Button look="primary" onClick={() => act(attackOnward)}>
                {text.onward}
              </Button>
            )}
            {armiesAtHome(battle) > 1 && (
              <Button look="main" onClick={() => act(attackAgain)}>
                {range ? text.again : text.elsewhere}
              </Button>
            )}
          </div>
          <div className="actions">
            {undoButton}
            <Button look="main" onClick={() => act(newBattle)}>
              {text.newBattle}
            </Button>
            <Button look="main" onClick={() => act(endTurn)}>
              {text.endTurn}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}

/** The odds know of an attack that stops at a set count, but not of one stopped on a whim. */
function luckIn(battle: Battle): string | null {
  const { status, armies, log } = summarize(battle);
  if ((status === 'called-off' && armies.attacker > battle.stopAt) || !foughtByTheOdds(battle)) {
    return null;
  }
  // An attacker who rolled on past the limit was not bound by it.
  const keptToLimit = log.every((roll) => (roll.armies.attacker ?? 0) > battle.stopAt);
  const began = {
    armies: battle.start,
    stopAt: keptToLimit ? battle.stopAt : 1,
    variant: battle.variant,
  };
  if (status === 'called-off' && !keptToLimit) return null;
  return luckOf(
    status === 'captured' ? 'defender' : 'attacker',
    chanceOfThisOrWorse(began, armies),
  );
}

function MoveInForm({ range, children }: { readonly range: MoveIn; readonly children: ReactNode }) {
  const act = useAct();
  const [typed, setTyped] = useState(String(range.most));
  const count = numberOrText(typed);
  const isLegal = canMoveIn(count, range);
  return (
    <>
      <div className="by-side">
        <CountField
          label={text.moveIn}
          fewerLabel={text.moveFewer}
          moreLabel={text.moveMore}
          value={typed}
          {...range}
          invalid={!isLegal}
          onChange={setTyped}
        />
        {isLegal ? (
          <p className="hint">{text.moveRange(range)}</p>
        ) : (
          <p className="hint" role="alert">
            {text.badMove(range.least, range.most)}
          </p>
        )}
      </div>
      <div className="actions">
        {children}
        <Button look="primary" unavailable={!isLegal} onClick={() => isLegal && act(moveIn(count))}>
          {text.confirmMove}
        </Button>
      </div>
    </>
  );
}
