import { Button } from '../../components/Button.js';
import { CountField } from '../../components/CountField.js';
import { goTo } from '../../store/navigation.js';
import { attackWith, nextBattle, plan } from '../../store/table/battle.js';
import { cardFor, moveIn, moveInOf } from '../../store/table/selectors.js';
import { undo } from '../../store/table/undo.js';
import { CARD_TEXT, endingText as text, tableText } from '../../text/table.js';
import { useAct, useTutor } from '../context.js';
import { useBattle } from './use-battle.js';

const FORCES = ['moved', 'stayed'] as const;

/** How a battle ended and what may follow, in the place of the keys. */
export function Ending() {
  const act = useAct();
  const { battle, entry, variant, roll, outcome } = useBattle();
  const earlier = useTutor((state) => state.table.earlier);
  const range = moveInOf(entry, variant);
  const forces = moveIn(battle, variant);
  // One army cannot attack.
  const able =
    outcome === 'captured' ? FORCES.filter((force) => forces && forces[force] !== '1') : [];

  return (
    <div className="battle-ending">
      <div aria-live="polite">
        <h3>{text.headings[outcome ?? 'stopped']}</h3>
        <p className="hint">{CARD_TEXT[cardFor([...earlier, battle], variant)]}</p>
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
            onChange={(typed, continues) => act(plan({ moveIn: typed }, continues))}
          />
          <p className="hint" role={forces ? undefined : 'alert'}>
            {text.moveRange(range)}
          </p>
        </div>
      )}
      {outcome === 'captured' && !range && (
        <p>{text.moveUncounted(entry.thrown.attacker.length)}</p>
      )}
      {!outcome && roll?.armiesLeft.defender === null && roll.losses.defender > 0 && (
        <p>{text.ifItFell(entry.thrown.attacker.length)}</p>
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
          <Button onClick={() => act(undo)}>{tableText.undo}</Button>
          <Button
            look={able.length > 0 ? 'main' : 'primary'}
            unavailable={!forces}
            onClick={() => act(nextBattle)}
          >
            {text.nextBattle}
          </Button>
          <Button unavailable={!forces} onClick={() => act(goTo('battle', 'end'))}>
            {text.endTurn}
          </Button>
        </div>
      </div>
    </div>
  );
}
