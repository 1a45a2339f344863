import type { KeyboardEvent } from 'react';
import { FACES, isFace, type Face } from '../rules/die.js';
import type { Side } from '../rules/side.js';
import { padText } from '../text/board.js';
import { addStyles } from './styles.js';
import css from './Keys.css?inline';

addStyles(css);

interface Props {
  readonly side: Side;
  readonly legend?: string;
  readonly nameOf?: (face: Face) => string;
  /** It takes no tap now, or only to say why not. */
  readonly isResting?: boolean;
  readonly onFace: (face: Face) => void;
  readonly onBackspace?: () => void;
}

/** One side's six keys. They are flat, since only rolled dice look like dice. */
export function Keys({
  side,
  legend = padText.legend(side),
  nameOf = (face) => padText.add(side, face),
  isResting = false,
  onFace,
  onBackspace,
}: Props) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const digit = Number(event.key);
    if (isFace(digit)) onFace(digit);
    else if (event.key === 'Backspace') onBackspace?.();
  }

  return (
    <fieldset className={`keys ${side}`} data-resting={isResting}>
      <legend>{legend}</legend>
      {FACES.map((face) => (
        <button
          key={face}
          type="button"
          data-enters-dice
          aria-label={nameOf(face)}
          onClick={() => onFace(face)}
          onKeyDown={onKeyDown}
        >
          {face}
        </button>
      ))}
    </fieldset>
  );
}
