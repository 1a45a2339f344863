import { countTo } from '../rules/armies.js';
import { SIDES, type BySide, type Side } from '../rules/side.js';
import { padText } from '../text/board.js';
import { Choices } from './Choices.js';

interface Props {
  readonly most: BySide<number>;
  readonly counts: BySide<number>;
  readonly onChoose: (side: Side, count: number) => void;
}

/** How many dice each side announces. */
export function DiceCounts({ most, counts, onChoose }: Props) {
  return (
    <div className="by-side">
      {SIDES.map((side) => (
        <Choices
          key={side}
          legend={padText.diceCount(side)}
          choices={countTo(most[side])}
          chosen={counts[side]}
          onChoose={(count) => onChoose(side, count)}
        />
      ))}
    </div>
  );
}
