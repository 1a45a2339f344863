import { useWords } from './parts.js';
import { bySide, SIDES } from '../rules/side.js';
import type { Picture } from '../tutor/picture.js';
import { DieFace } from './DieFace.js';
import './DiceLine.css';

/** Dice at the size of a line of text, each with whatever changed it. */
export function DiceLine({ dice }: { readonly dice: Picture['dice'] }) {
  const { boardText, facesRolled } = useWords();
  return (
    <span className="dice-line">
      <span className="unseen">
        {facesRolled(bySide((side) => dice[side].map((die) => boardText.withChange(die))))}
      </span>
      {SIDES.map((side) => (
        <span key={side} className="dice-line-side" aria-hidden="true">
          {dice[side]
            .toSorted((one, other) => one.column - other.column)
            .map((die) => (
              <span key={die.index}>
                <DieFace side={side} face={die.face} />
                <small>{boardText.change(die)}</small>
              </span>
            ))}
        </span>
      ))}
    </span>
  );
}
