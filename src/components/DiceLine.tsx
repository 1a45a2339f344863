import { SIDES, type BySide } from '../rules/side.js';
import { facesRolled } from '../text/verdict.js';
import { DieFace } from './DieFace.js';
import { addStyles } from './styles.js';
import css from './DiceLine.css?inline';

addStyles(css);

/** A roll at the size of a line of text. */
export function DiceLine({ faces }: { readonly faces: BySide<readonly (number | string)[]> }) {
  return (
    <span className="dice-line">
      <span className="unseen">{facesRolled(faces)}</span>
      {SIDES.map((side) => (
        <span key={side} className="dice-line-side">
          {faces[side].map((face, index) => (
            <DieFace key={index} side={side} face={face} />
          ))}
        </span>
      ))}
    </span>
  );
}
