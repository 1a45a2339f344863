import { useWords } from './parts.js';
import { FACES, type Face } from '../rules/die.js';
import type { Side } from '../rules/side.js';
import './Keys.css';

interface Props {
  readonly side: Side;
  readonly nameOf: (face: Face) => string;
  /** The keys enter nothing now, though a tap may show why not. */
  readonly isResting: boolean;
  /** Two quick taps on a key enter two dice, and are not dropped as a double tap. */
  readonly repeats: boolean;
  readonly onFace: (face: Face) => void;
}

/** One side's six keys. They are flat, since only rolled dice look like dice. */
export function Keys({ side, nameOf, isResting, repeats, onFace }: Props) {
  const { padText } = useWords();
  return (
    <fieldset className={`keys ${side}`} data-resting={isResting} data-repeats={repeats}>
      <legend>{padText.legend(side)}</legend>
      {FACES.map((face) => (
        <button key={face} type="button" aria-label={nameOf(face)} onClick={() => onFace(face)}>
          {face}
        </button>
      ))}
    </fieldset>
  );
}
