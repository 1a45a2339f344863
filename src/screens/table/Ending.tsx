import { useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { CountField } from '../../components/CountField.js';
import { attackWith, nextBattle, setPlan } from '../../store/game/battle.js';
import { forcesOf, moveInRangeOf } from '../../store/game/table.js';
import { cardFor } from '../../store/game/turn.js';
import { goTo } from '../../store/navigation.js';
import { useAct } from '../context.js';
import { UndoButton, useUndone } from '../shared/Undo.js';
import { useBattle } from './use-battle.js';

const FORCES = ['moved', 'stayed'] as const;

/** How a battle ended and what may follow, in the place of the keys. */
export function Ending() {
  const { CARD_TEXT, endingText: text } = useWords();
  const act = useAct();
  const { game, battle, dice, roll, outcome } = useBattle();
  const undone = useUndone();
  const range = moveInRangeOf(game);
  const forces = forcesOf(game);
  // One army cannot attack.
  const able =
    outcome === 'captured' ? FORCES.filter((force) => forces && forces[force] !== '1') : [];

  return (
    <div className="battle-ending">
      <div aria-live="polite">
        <h3>{text.headings[outcome ?? 'stopped']}</h3>
        <p className="hint" data-is-news={undone !== null}>
          {undone ?? CARD_TEXT[cardFor(game)]}
        </p>
      </div>
      {range && (
        <div className="by-side">
          <CountField
            label={text.moveIn}
            fewerLabel={text.moveFewer}
            moreLabel={text.moveMore}
            value={battle.moveIn ?? String(range.most)}
            {...range}
            invalid={!forces}
            onChange={(typed, continues) => act(setPlan('moveIn', typed, continues))}
          />
          <p className="hint" role={forces ? undefined : 'alert'}>
            {text.moveRange(range)}
          </p>
        </div>
      )}
      {outcome === 'captured' && !range && <p>{text.moveUncounted(dice.attacker.length)}</p>}
      {!outcome && roll?.armiesLeft.defender === null && roll.losses.defender > 0 && (
        <p>{text.ifItFell(dice.attacker.length)}</p>
      )}
      <div>
        {outcome === 'captured' && (
          <div className="actions ways-on">
            {FORCES.map((force) => (
              <Button
                key={force}
                look={force === able[0] ? 'primary' : 'main'}
                unavailable={!able.includes(force)}
                onClick={() => act(attackWith(force))}
              >
                {text.attackWith[force]}
              </Button>
            ))}
          </div>
        )}
        <div className="actions">
          <UndoButton />
          <Button
            look={able.length > 0 ? 'main' : 'primary'}
            unavailable={!forces}
            onClick={() => act(nextBattle)}
          >
            {text.nextBattle}
          </Button>
          <Button unavailable={!forces} onClick={() => act(goTo('battle', 'end'))}>
            {text.doneAttacking}
          </Button>
        </div>
      </div>
    </div>
  );
}
