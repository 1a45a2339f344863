import type { CSSProperties } from 'react';
import { useWords } from './parts.js';
import type { Side } from '../rules/side.js';
import type { ShownDie } from '../tutor/picture.js';
import { DieFace } from './DieFace.js';
import './BoardDie.css';

export interface DieProps {
  readonly side: Side;
  readonly die: ShownDie;
  readonly pose: 'lifted' | 'resting' | 'waiting';
  readonly selected: boolean;
  /** Text that says what an expert option can do to this die. */
  readonly offer: string;
  readonly onPick: (() => void) | undefined;
  /** Called with the index of the other side's die that this one was dropped on. */
  readonly onDrop: ((partner: number) => void) | undefined;
}

/** A die animated by CSS alone, so that a verdict need not wait for framer-motion to load. */
export function BoardDie(props: DieProps) {
  const { side, die, pose } = props;
  const style = { gridColumn: die.column + 1, '--sorted-from': die.index - die.column };
  return (
    <span
      className={`board-die plain ${side}`}
      data-pose={pose}
      data-mark={die.mark}
      data-lost={die.costsArmy}
      style={style as CSSProperties}
    >
      <span key={die.face} className="board-die-face" data-empty={die.face === null}>
        <DieFace side={side} face={die.face} />
      </span>
      <DieBadges {...props} />
      <DieName {...props} />
    </span>
  );
}

export function DieBadges({ die, offer }: DieProps) {
  const { boardText, modification } = useWords();
  const note =
    die.changedTo === null ? boardText.change(die) : modification(Number(die.face), die.changedTo);
  return (
    <>
      {die.costsArmy && (
        <span className="board-die-cost" aria-hidden="true">
          {boardText.lostOne}
        </span>
      )}
      {note && (
        <span className="board-die-note" aria-hidden="true">
          {note}
        </span>
      )}
      {offer && (
        <span className="board-die-offer" aria-hidden="true">
          {boardText.offer}
        </span>
      )}
    </>
  );
}

export function DieName({ side, die, selected, offer, onPick }: DieProps) {
  const { boardText } = useWords();
  const name = [boardText.die(side, die), offer].filter(Boolean).join('. ');
  return onPick ? (
    <button type="button" aria-label={name} aria-pressed={selected} onClick={onPick} />
  ) : (
    <span className="unseen">{name}</span>
  );
}
