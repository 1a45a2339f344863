import { armiesToRoll, countTo } from '../rules/armies.js';
import type { Side } from '../rules/side.js';
import { toolText } from '../text/tools.js';
import { DieFace } from './DieFace.js';
import { addStyles } from './styles.js';
import { Troops } from './Troops.js';
import css from './DiceForArmies.css?inline';

addStyles(css);

interface Props {
  readonly side: Side;
  readonly armies: number;
  readonly dice: number;
}

/** A figure over each die that it earns, and the one that has to stay behind. */
export function DiceForArmies({ side, armies, dice }: Props) {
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
