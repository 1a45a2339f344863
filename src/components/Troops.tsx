import { countTo } from '../rules/armies.js';
import type { Side } from '../rules/side.js';
import './Troops.css';

const MOST_FIGURES = 6;

interface Props {
  readonly side: Side;
  /** `null` when not counted: then only the fallen are drawn. */
  readonly armies: number | null;
  readonly lost: number;
}

export function Troops({ side, armies, lost }: Props) {
  const figures = armies === null ? lost : Math.min(armies, MOST_FIGURES);
  return (
    <span
      className={`troops ${side}`}
      data-has-more={armies !== null && armies > figures}
      aria-hidden="true"
    >
      {countTo(figures).map((place) => {
        const isFallen = place > figures - lost;
        return (
          <span key={place} className="figure" data-fallen={isFallen}>
            <svg viewBox="0 0 20 34" aria-hidden="true">
              <circle cx="10" cy="6" r="5" />
              <path d="M5 12h10v2.5h-1.6L16 28H4l2.6-13.5H5zM2 29.5h16V34H2z" />
            </svg>
          </span>
        );
      })}
    </span>
  );
}
