import { AnimatePresence, m } from 'framer-motion';
import { useRef } from 'react';
import { opponentOf, type Side } from '../rules/side.js';
import { Board, type BoardProps } from './Board.js';
import { DieBadges, DieName, type DieProps } from './BoardDie.js';
import { DieFace } from './DieFace.js';
import { Motion, SPRING } from './Motion.js';

const SCALES = { lifted: 1.08, resting: 1, waiting: 0.86 };

/** The board of the walk-through and the lessons, whose dice tumble, sort, clash and can be dragged. */
export function MovingBoard(props: BoardProps) {
  return (
    <Motion>
      <Board {...props} Die={MovingDie} Focus={MovingFocus} />
    </Motion>
  );
}

function MovingFocus({ column }: { readonly column: number | null }) {
  return (
    <AnimatePresence initial={false}>
      {column !== null && (
        <m.span
          className="board-focus"
          style={{ gridColumn: column + 1 }}
          layout="position"
          layoutDependency={column}
          animate={{ opacity: [0, 1] }}
          exit={{ opacity: 0, transition: { duration: 0.1 } }}
        />
      )}
    </AnimatePresence>
  );
}

function MovingDie(props: DieProps) {
  const { side, die, pose, onDrop } = props;
  const self = useRef<HTMLSpanElement>(null);
  const wasDragged = useRef(false);
  const isDecided = die.mark !== null && die.mark !== 'spare';
  return (
    <m.span
      className={`board-die ${side}`}
      onClickCapture={(event) => event.detail > 0 && wasDragged.current && event.stopPropagation()}
      data-pose={pose}
      data-mark={die.mark}
      data-lost={die.costsArmy}
      ref={self}
      data-index={die.index}
      drag={onDrop !== undefined}
      dragSnapToOrigin
      whileDrag={{ zIndex: 2 }}
      onPointerDown={() => (wasDragged.current = false)}
      onDragStart={() => (wasDragged.current = true)}
      onDragEnd={() => {
        const partner = self.current && partnerUnder(self.current, side);
        if (partner) onDrop?.(Number(partner.dataset.index));
      }}
      style={{ gridColumn: die.column + 1 }}
      layout="position"
      layoutDependency={die.column}
      transition={{ ...SPRING, stiffness: 110, damping: 17 }}
    >
      <m.span
        className="board-die-body"
        initial={false}
        animate={{ scale: SCALES[pose], y: isDecided ? clashOf(side) : '0%' }}
        transition={{ ...SPRING, y: { duration: isDecided ? 0.4 : 0, times: [0, 0.2, 0.5, 1] } }}
      >
        <m.span
          key={die.face}
          className="board-die-face"
          data-empty={die.face === null}
          animate={die.face === null ? { scale: [0.6, 1] } : tumbleOf(side, die.index)}
        >
          <DieFace side={side} face={die.face} />
        </m.span>
        <DieBadges {...props} />
      </m.span>
      <DieName {...props} />
    </m.span>
  );
}

/** The other side's die whose middle is nearest, if the two overlap. */
function partnerUnder(dragged: HTMLElement, side: Side): HTMLElement | undefined {
  const { x, y, width } = dragged.getBoundingClientRect();
  const distanceTo = (other: Element) => {
    const box = other.getBoundingClientRect();
    return Math.hypot(box.x - x, box.y - y);
  };
  const others =
    dragged.parentElement?.querySelectorAll<HTMLElement>(`.board-die.${opponentOf(side)}`) ?? [];
  return [...others]
    .filter((it) => distanceTo(it) < width)
    .sort((one, other) => distanceTo(one) - distanceTo(other))[0];
}

/** The attacker's row is the upper one. */
const outward = (side: Side) => (side === 'attacker' ? -1 : 1);

/** Keyframes in which a die draws back, strikes its partner, and comes to rest. */
function clashOf(side: Side): string[] {
  return [0, 10, -20, 0].map((share) => `${share * outward(side)}%`);
}

/** Each side's dice come in from its own edge of the table, no two spinning alike. */
function tumbleOf(side: Side, index: number) {
  return {
    x: ['-55%', '0%'],
    y: [`${outward(side) * 50}%`, '0%'],
    rotate: [outward(side) * (150 + index * 60), 0],
    transition: { ...SPRING, stiffness: 260, damping: 21 },
  };
}
