import { useState } from 'react';
import { Button } from '../../components/Button.js';
import { DiceCounts } from '../../components/DiceCounts.js';
import { Keys } from '../../components/Keys.js';
import { addStyles } from '../../components/styles.js';
import { mostDiceFor } from '../../rules/armies.js';
import type { LegalBattle } from '../../rules/check.js';
import type { Face } from '../../rules/die.js';
import { SIDES, type Side } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import {
  announce,
  enterFace,
  rollItOut,
  rollOnce,
  takeBackFace,
} from '../../store/battle/next-roll.js';
import { diceForNextRoll, isEntering } from '../../store/battle/selectors.js';
import { battleText as text } from '../../text/battle.js';
import { useAct, useHost, useTutor } from '../context.js';
import { isStopped } from './use-odds.js';
import css from './RollControls.css?inline';

addStyles(css);

/** `ahead` is `null` while what was typed allows no roll. */
export function RollControls({ ahead }: { readonly ahead: LegalBattle | null }) {
  const { random } = useHost();
  const act = useAct();
  const battle = useTutor((state) => state.battle);
  const [entering, setEntering] = useState(isEntering(battle));
  const dice = ahead && diceForNextRoll(ahead, battle);
  const showsPads = entering || isEntering(battle);
  const [tapped, setTapped] = useState<readonly Side[]>([]);
  const lastSide = [...SIDES, ...tapped].findLast((side) => battle.entered[side].length > 0);

  function enter(side: Side, face: Face) {
    if (battle.entered[side].length !== dice?.[side]) setTapped([...tapped, side]);
    act(enterFace(side, face));
  }

  function takeBack(side: Side) {
    setTapped(tapped.filter((_, at) => at !== tapped.lastIndexOf(side)));
    act(takeBackFace(side));
  }

  return (
    <>
      <div className="battle-buttons">
        <Button
          aria-expanded={showsPads}
          unavailable={!ahead}
          onClick={() => setEntering(!showsPads)}
        >
          {text.enterRoll}
        </Button>
        <Button unavailable={!ahead} onClick={() => act(rollOnce(random))}>
          {text.rollOnce}
        </Button>
        <Button
          look="primary"
          unavailable={!ahead || isStopped(ahead)}
          onClick={() => act(rollItOut(random))}
        >
          {text.rollOut}
        </Button>
      </div>
      {dice && showsPads && (
        <div className="stack">
          {SIDES.map((side) => (
            <Keys
              key={side}
              side={side}
              legend={text.entered(side, battle.entered[side], dice[side])}
              onFace={(face) => enter(side, face)}
              onBackspace={() => takeBack(side)}
            />
          ))}
        </div>
      )}
      {lastSide && <Button onClick={() => takeBack(lastSide)}>{text.undo}</Button>}
      {dice && (
        <DiceCounts
          most={mostDiceFor(ahead.armies, VARIANTS[ahead.variant])}
          counts={dice}
          onChoose={(side, count) => act(announce(side, count))}
        />
      )}
    </>
  );
}
