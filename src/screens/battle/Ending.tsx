import { useState } from 'react';
import { Button } from '../../components/Button.js';
import { CountField } from '../../components/CountField.js';
import { Notice } from '../../components/Notice.js';
import { chanceOfThisOrWorse } from '../../odds/luck.js';
import { canMoveIn, type MoveIn } from '../../rules/armies.js';
import { foughtByTheOdds, summarize, type Battle } from '../../rules/battle.js';
import { moveIn } from '../../store/battle/actions.js';
import { numberOrText } from '../../store/typed.js';
import { ENDINGS, battleText as text, luckOf } from '../../text/battle.js';
import { moveInRule } from '../../text/verdict.js';
import { useAct } from '../context.js';
import { Citation } from '../shared/Citation.js';

export function Ending({ battle }: { readonly battle: Battle }) {
  const { status, armies, moveIn: range } = summarize(battle);
  if (status === 'going') return null;
  // The odds know of an attack that stops at a set count, but not of one stopped on a whim.
  const endedByTheOdds = status !== 'called-off' || armies.attacker <= battle.stopAt;
  const began = { armies: battle.start, stopAt: battle.stopAt, variant: battle.variant };

  return (
    <div className="card stack">
      <h3 aria-live="polite">{ENDINGS[status]}</h3>
      {range && battle.movedIn === null && <MoveInForm key={range.most} range={range} />}
      {battle.movedIn !== null && (
        <p>{text.movedIn(battle.movedIn, armies.attacker - battle.movedIn)}</p>
      )}
      {endedByTheOdds && foughtByTheOdds(battle) && (
        <p className="hint">
          {luckOf(
            status === 'captured' ? 'defender' : 'attacker',
            chanceOfThisOrWorse(began, armies),
          )}
        </p>
      )}
    </div>
  );
}

function MoveInForm({ range }: { readonly range: MoveIn }) {
  const act = useAct();
  const [typed, setTyped] = useState(String(range.most));
  const count = numberOrText(typed);
  const isLegal = canMoveIn(count, range);

  return (
    <>
      <p>
        <span>{`${moveInRule(range.least, range.most)} `}</span>
        <Citation ruling="move-in" />
      </p>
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
        <Button look="primary" unavailable={!isLegal} onClick={() => isLegal && act(moveIn(count))}>
          {text.confirmMove}
        </Button>
      </div>
      {!isLegal && (
        <Notice tone="bad" urgent>
          <p>{text.badMove(range.least, range.most)}</p>
        </Notice>
      )}
    </>
  );
}
