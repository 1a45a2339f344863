import type { ComponentType, CSSProperties, ReactNode } from 'react';
import { useWords } from './parts.js';
import { bySide, SIDES, type BySide, type Side } from '../rules/side.js';
import type { Picture } from '../tutor/picture.js';
import { BoardDie, type DieProps } from './BoardDie.js';
import { Icon } from './Icon.js';
import { Troops } from './Troops.js';
import './Board.css';

/** A link can hold any number of dice. Only this many are drawn; the violation states the count. */
const MOST_COLUMNS = 6;

export interface BoardProps {
  readonly picture: Picture;
  /** `null` where the banner shows the two sides. */
  readonly labels?: BySide<string> | null;
  /** Before the roll; `null` for a side not counted. */
  readonly armies?: BySide<number | null>;
  readonly banner?: ReactNode;
  readonly foot?: ReactNode;
  /** Stands between the two rows of dice, in place of the marks. */
  readonly between?: ReactNode;
  readonly isSelected?: (side: Side, index: number) => boolean;
  readonly offerOn?: (side: Side, index: number) => string;
  readonly onPick?: (side: Side, index: number) => void;
  /** Lets a die be dragged onto one of the other side's. */
  readonly onPair?: (pair: BySide<number>) => void;
}

interface Parts {
  readonly Die?: ComponentType<DieProps>;
  readonly Focus?: typeof PlainFocus;
}

export function Board({
  picture,
  labels: given,
  armies,
  banner,
  foot,
  between,
  offerOn,
  Die = BoardDie,
  Focus = PlainFocus,
  isSelected,
  onPick,
  onPair,
}: BoardProps & Parts) {
  const { SIDE_LABELS, boardText } = useWords();
  const labels = given === undefined ? SIDE_LABELS : given;
  const { focus, losses } = picture;
  const dice = bySide((side) => picture.dice[side].slice(0, MOST_COLUMNS));
  // Beside the sides' names, dice keep to the left and hold still. Without them, they are centered.
  const columns = Math.max(labels ? 3 : 1, dice.attacker.length, dice.defender.length);

  const armiesOf = (side: Side) =>
    labels && (
      <div className={`board-side ${side}`}>
        <b>{labels[side]}</b>

        <span className="board-armies" data-lost={losses[side] > 0}>
          <span>{boardText.armies(armies?.[side] ?? null, losses[side])}</span>
          <Troops side={side} armies={armies?.[side] ?? null} lost={losses[side]} />
        </span>
      </div>
    );
  const rowOf = (side: Side) =>
    dice[side].map((die) => (
      <Die
        key={die.index}
        side={side}
        die={die}
        pose={focus === die.column ? 'lifted' : focus !== null && !die.mark ? 'waiting' : 'resting'}
        selected={isSelected?.(side, die.index) ?? false}
        offer={offerOn?.(side, die.index) ?? ''}
        onDrop={
          onPair && ((partner) => onPair(bySide((each) => (each === side ? die.index : partner))))
        }
        onPick={onPick && die.face !== null ? () => onPick(side, die.index) : undefined}
      />
    ));

  return (
    <div className="board" part="board">
      {banner}
      <div className="board-room">
        <div
          className="board-table"
          data-has-sides={labels !== null}
          style={{ '--columns': columns } as CSSProperties}
        >
          {armiesOf('attacker')}
          <div className="board-dice">
            <Focus column={focus} />
            {rowOf('attacker')}
            {between ?? <Marks picture={picture} />}
            {rowOf('defender')}
          </div>
          {armiesOf('defender')}
        </div>
      </div>
      {foot}
    </div>
  );
}

function PlainFocus({ column }: { readonly column: number | null }): ReactNode {
  return (
    column !== null && <span className="board-focus plain" style={{ gridColumn: column + 1 }} />
  );
}

/** The result of each column. Hidden from screen readers, since each die's name repeats it. */
function Marks({ picture: { dice, pairs } }: { readonly picture: Picture }) {
  const { boardText } = useWords();
  const spare = SIDES.flatMap((side) => dice[side]).filter((die) => die.mark === 'spare');
  return (
    <>
      {pairs.map((pair, column) => (
        <span
          key={`${column} ${boardText.pair(pair)}`}
          className="board-mark"
          data-tie={pair.tie}
          style={{ gridColumn: column + 1 }}
          aria-hidden="true"
        >
          {pair.tie && pair.winner === 'defender' && <Icon name="shield" />}
          <span>{boardText.pair(pair)}</span>
        </span>
      ))}
      {spare.map(({ column }) => (
        <span
          key={column}
          className="board-mark spare"
          style={{ gridColumn: column + 1 }}
          aria-hidden="true"
        >
          {boardText.sitsOut}
        </span>
      ))}
    </>
  );
}
