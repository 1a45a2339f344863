import type { KeyboardEvent } from 'react';
import { FACES, isFace, type Face } from '../rules/die.js';
import type { Side } from '../rules/side.js';
import { padText } from '../text/board.js';
import { DieFace } from './DieFace.js';
import { Icon } from './Icon.js';
import { addStyles } from './styles.js';
import css from './FacePad.css?inline';

addStyles(css);

interface Props {
  readonly side: Side;
  readonly legend?: string;
  readonly hint?: string;
  readonly nameOf?: (face: Face) => string;
  readonly onFace: (face: Face) => void;
  readonly takeBack?: { readonly available: boolean; readonly run: () => void };
}

export function FacePad({
  side,
  legend = padText.legend(side),
  hint,
  nameOf = (face) => padText.add(side, face),
  onFace,
  takeBack,
}: Props) {
  const erase = takeBack?.available ? takeBack.run : undefined;

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const digit = Number(event.key);
    if (isFace(digit)) onFace(digit);
    else if (event.key === 'Backspace') erase?.();
  }

  return (
    <fieldset className="pad">
      <legend className="label">{legend}</legend>
      {hint && <p className="pad-hint">{hint}</p>}
      <div className="pad-keys">
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            aria-label={nameOf(face)}
            onClick={() => onFace(face)}
            onKeyDown={onKeyDown}
          >
            <DieFace side={side} face={face} />
          </button>
        ))}
        {takeBack && (
          <button
            type="button"
            className="pad-erase"
            aria-label={padText.takeBack(side)}
            aria-disabled={!erase}
            onClick={erase}
            onKeyDown={onKeyDown}
          >
            <Icon name="erase" />
          </button>
        )}
      </div>
    </fieldset>
  );
}
