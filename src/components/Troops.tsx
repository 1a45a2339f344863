import type { Side } from '../rules/side.js';
import { usePose } from './motion.js';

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
            fallenAt={fallen ? at - firstFallen : null}
            hidden={armies === null && !fallen}
          />
        );
      })}
    </span>
  );
}

interface FigureProps {
  /** Its place among the fallen, who need more room lying than standing. */
  readonly fallenAt: number | null;
  readonly hidden: boolean;
}

function Figure({ fallenAt, hidden }: FigureProps) {
  const fallen = fallenAt !== null;
  const topple = usePose(
    fallen ? `translate(${fallenAt * 60}%, -10%) rotate(58deg)` : 'translate(0%, 0%) rotate(0deg)',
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
