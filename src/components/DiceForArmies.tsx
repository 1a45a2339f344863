import { useRuleWords } from './parts.js';
import { armiesToRoll, countTo } from '../rules/armies.js';
import type { Side } from '../rules/side.js';
import { DieFace } from './DieFace.js';
import { Troops } from './Troops.js';
import './DiceForArmies.css';

interface Props {
  readonly side: Side;
  readonly armies: number;
  readonly dice: number;
}

/** Draws one army for each die that it allows, and the army that has to stay behind. */
export function DiceForArmies({ side, armies, dice }: Props) {
  const { toolText } = useRuleWords();
  const needed = armiesToRoll(side, dice);
  return (
    <div className="dice-for-armies" aria-hidden="true">
      {countTo(needed).map((place) => (
        <span key={place} data-stays={place > dice}>
          <Troops side={side} armies={1} lost={0} />
          {place > dice ? <small>{toolText.staysBehind}</small> : <DieFace side={side} face={5} />}
        </span>
      ))}
      {armies > needed && <b>{`+${armies - needed}`}</b>}
    </div>
  );
}
