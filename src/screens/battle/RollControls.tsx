import { useState } from 'react';
import { Button } from '../../components/Button.js';
import { DiceCounts } from '../../components/DiceCounts.js';
import { Keys } from '../../components/Keys.js';
import { addStyles } from '../../components/styles.js';
import { mostDiceFor } from '../../rules/armies.js';
import type { LegalBattle } from '../../rules/check.js';
import { SIDES } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import {
  announce,
  enterFace,
  rollItOut,
  rollOnce,
  takeBackFace,
} from '../../store/battle/next-roll.js';
import { diceForNextRoll, isEntering } from '../../store/battle/selectors.js';
import { inOrder } from '../../store/state.js';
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
              onFace={(face) => act(enterFace(side, face))}
              onBackspace={() => act(takeBackFace(side))}
            />
          ))}
        </div>
      )}
      {isEntering(battle) && (
        <Button onClick={() => act(inOrder(...SIDES.map(takeBackFace)))}>{text.undo}</Button>
      )}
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
