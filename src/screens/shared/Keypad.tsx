import { type ReactNode, use } from 'react';
import { Button } from '../../components/Button.js';
import { Keys } from '../../components/Keys.js';
import type { Face } from '../../rules/die.js';
import { type Side, SIDES } from '../../rules/side.js';
import { padText } from '../../text/board.js';
import { rollText as text } from '../../text/roll.js';
import { ArmGuard } from '../slip-guard.js';

interface Props {
  /** The side whose die is being changed. */
  readonly changing: Side | undefined;
  readonly isFull: (side: Side) => boolean;
  readonly canUndo: boolean;
  readonly onFace: (side: Side, face: Face) => void;
  readonly onUndo: () => void;
  readonly onRemove: () => void;
  readonly onCancel: () => void;
  /** The actions beside Undo. */
  readonly children: ReactNode;
}

/** A row of actions, and each side's keys. */
export function Keypad({
  changing,
  isFull,
  canUndo,
  onFace,
  onUndo,
  onRemove,
  onCancel,
  children,
}: Props) {
  const guardAgainstSlip = use(ArmGuard);
  function undoOnce() {
    onUndo();
    guardAgainstSlip();
  }
  return (
    <>
      {changing ? (
        <div className="actions">
          <Button onClick={onCancel}>{text.cancel}</Button>
          <Button look="main" onClick={onRemove}>
            {text.remove}
          </Button>
        </div>
      ) : (
        <div className="actions">
          <Button unavailable={!canUndo} onClick={undoOnce}>
            {text.undo}
          </Button>
          {children}
        </div>
      )}
      {SIDES.map((side) => (
        <Keys
          key={side}
          side={side}
          nameOf={changing === side ? (face) => padText.change(side, face) : undefined}
          isResting={changing ? changing !== side : isFull(side)}
          onFace={(face) => onFace(side, face)}
          onBackspace={changing ? onRemove : onUndo}
        />
      ))}
    </>
  );
}
