import type { Side } from '../rules/side.js';
import { usePose } from './motion.js';
import { addStyles } from './styles.js';
import css from './Troops.css?inline';

addStyles(css);

const MOST_FIGURES = 7;
const MOST_LOSSES = 3;

interface Props {
  readonly side: Side;
  /** `null` when not counted: then only the fallen are drawn. */
  readonly armies: number | null;
  readonly lost: number;
}

export function Troops({ side, armies, lost }: Props) {
  const figures = armies === null ? MOST_LOSSES : Math.min(armies, MOST_FIGURES);
  const firstFallen = armies === null ? 0 : figures - lost;
  return (
    <span
      className={`troops ${side}`}
      data-has-more={armies !== null && armies > figures}
      aria-hidden="true"
    >
      {Array.from({ length: figures }, (_, at) => {
        const fallen = at >= firstFallen && at < firstFallen + lost;
        return (
          <Figure
            key={at}
            spread={fallen ? (at - firstFallen) / Math.max(1, lost - 1) : null}
            hidden={armies === null && !fallen}
          />
        );
      })}
    </span>
  );
}

interface FigureProps {
  /** From 0 to 1, its share of the room that the fallen spread over; `null` while it stands. */
  readonly spread: number | null;
  readonly hidden: boolean;
}

function Figure({ spread, hidden }: FigureProps) {
  const fallen = spread !== null;
  const topple = usePose(
    fallen ? `translate(${spread * 60}%, -10%) rotate(58deg)` : 'translate(0%, 0%) rotate(0deg)',
    0.55,
  );
  return (
    <span className="figure" data-fallen={fallen} data-hidden={hidden} {...topple}>
      <svg viewBox="0 0 20 34" aria-hidden="true">
        <circle cx="10" cy="6" r="5" />
        <path d="M5 12h10v2.5h-1.6L16 28H4l2.6-13.5H5zM2 29.5h16V34H2z" />
      </svg>
    </span>
  );
}
