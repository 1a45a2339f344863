import { memo } from 'react';
import { isFace } from '../rules/die.js';
import type { Side } from '../rules/side.js';
import type { ShownFace } from '../tutor/picture.js';
import { PIPS } from './pips.js';
import './DieFace.css';

interface Props {
  readonly side: Side;
  readonly face: ShownFace;
}

/** Hidden from screen readers, so the caller must name the die. */
export const DieFace = memo(function DieFace({ side, face }: Props) {
  return (
    <svg
      className={`die-face ${side} ${face === null ? 'empty' : ''}`}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      <rect x="1.5" y="1.5" width="97" height="97" rx="21" />
      {isFace(face)
        ? PIPS[face].map((cell) => (
            <circle
              key={cell}
              cx={27 + 23 * (cell % 3)}
              cy={27 + 23 * Math.floor(cell / 3)}
              r="8.8"
            />
          ))
        : face !== null && (
            <text x="50" y="67">
              {String(face).length > 2 ? '…' : face}
            </text>
          )}
    </svg>
  );
});
