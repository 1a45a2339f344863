import type { Side } from '../rules/side.js';
import { boardText } from '../text/board.js';
import { modification } from '../text/verdict.js';
import type { ShownDie } from '../tutor/picture.js';
import { DieFace } from './DieFace.js';
import { useMoveOnChange, usePose, type Move } from './motion.js';
import { addStyles } from './styles.js';
import css from './BoardDie.css?inline';

addStyles(css);

interface Props {
  readonly side: Side;
  readonly die: ShownDie;
  readonly lifted: boolean;
  readonly selected: boolean;
  readonly onPick: (() => void) | undefined;
}

export function BoardDie({ side, die, lifted, selected, onPick }: Props) {
  const slide = usePose(`translateX(${(die.column - die.index) * 100}%)`, 0.4);
  const lift = usePose(`scale(${lifted ? 1.07 : 1})`, 0.25);
  const tumble = useMoveOnChange(die.face, () =>
    die.face === null ? null : tumbleOf(side, die.index),
  );
  const name = boardText.die(side, die);
  const body = (
    <span className="board-die-body" data-lifted={lifted} data-mark={die.mark} {...lift}>
      <span ref={tumble} className="board-die-face">
        <DieFace side={side} face={die.face} />
      </span>
      {die.costsArmy && (
        <span className="board-die-cost" aria-hidden="true">
          {boardText.lostOne}
        </span>
      )}
      {die.changedTo !== null && (
        <span className="board-die-change" aria-hidden="true">
          {modification(Number(die.face), die.changedTo)}
        </span>
      )}
    </span>
  );

  return (
    <span className="board-die" data-side={side} {...slide}>
      {onPick ? (
        <button type="button" aria-label={name} aria-pressed={selected} onClick={onPick}>
          {body}
        </button>
      ) : (
        <>
          <span className="unseen">{name}</span>
          {body}
        </>
      )}
    </span>
  );
}

/** Each side's dice come in from its own edge of the table, no two spinning alike. */
function tumbleOf(side: Side, index: number): Move {
  const edge = side === 'attacker' ? -1 : 1;
  const spin = edge * (200 + index * 70);
  return {
    transform: [
      `translate(-60%, ${edge * 45}%) rotate(${spin}deg)`,
      `translate(6%, ${edge * -6}%) rotate(${edge * -14}deg)`,
      'translate(0%, 0%) rotate(0deg)',
    ],
    seconds: 0.5,
  };
}
