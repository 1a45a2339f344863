import type { ReactNode } from 'react';
import { SIDE_LABELS } from '../rulebook/wording.js';
import type { BySide, Side } from '../rules/side.js';
import { boardText } from '../text/board.js';
import type { Picture } from '../tutor/picture.js';
import { BoardDie } from './BoardDie.js';
import { addStyles } from './styles.js';
import { Troops } from './Troops.js';
import css from './Board.css?inline';

addStyles(css);

interface Props {
  readonly picture: Picture;
  readonly labels?: BySide<string>;
  /** Before the roll; `null` for a side not counted. */
  readonly armies?: BySide<number | null>;
  readonly banner?: ReactNode;
  /** Stands between the two rows of dice, in place of the marks. */
  readonly between?: ReactNode;
  readonly wrapArmies?: (side: Side, armies: ReactNode) => ReactNode;
  readonly isSelected?: (side: Side, index: number) => boolean;
  readonly onPick?: (side: Side, index: number) => void;
}

export function Board({
  picture,
  labels = SIDE_LABELS,
  armies,
  banner,
  between,
  wrapArmies = (_, troops) => troops,
  isSelected,
  onPick,
}: Props) {
  const sideOf = (side: Side) => (
    <>
      {wrapArmies(
        side,
        <span className="board-side">
          <b>{labels[side]}</b>
          <Troops side={side} armies={armies?.[side] ?? null} lost={picture.losses[side]} />
          <span className="board-armies">
            {boardText.armies(armies?.[side] ?? null, picture.losses[side])}
          </span>
        </span>,
      )}
      <div className="board-dice">
        {picture.dice[side].map((die) => (
          <BoardDie
            key={die.index}
            side={side}
            die={die}
            lifted={die.column === picture.focus}
            selected={isSelected?.(side, die.index) ?? false}
            onPick={onPick && die.face !== null ? () => onPick(side, die.index) : undefined}
          />
        ))}
        {picture.dice[side].length === 0 && <span className="board-slot" />}
      </div>
    </>
  );

  return (
    <div className="board">
      {banner}
      <div className="board-table">
        {sideOf('attacker')}
        {between ?? <Marks picture={picture} />}
        {sideOf('defender')}
      </div>
    </div>
  );
}

/** One for each column, read from the attack die down. Each die's own name repeats it. */
function Marks({ picture }: { readonly picture: Picture }) {
  const { attacker, defender } = picture.dice;
  const marked = [...attacker, ...defender.filter((die) => die.column >= attacker.length)];
  return (
    <div className="board-marks" aria-hidden="true">
      {marked.map(
        ({ column, mark }) =>
          mark && (
            <span key={column} className={`board-mark ${mark}`} style={{ gridColumn: column + 1 }}>
              {boardText.marks[mark]}
            </span>
          ),
      )}
    </div>
  );
}
