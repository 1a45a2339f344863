import { m } from 'framer-motion';
import { useLearnWords } from './parts.js';
import { countTo } from '../rules/armies.js';
import { MOST_STARS } from '../tutor/learn/progress.js';
import { Motion, SPRING } from './Motion.js';
import './Stars.css';

const STAR = 'M12 1.5l3.2 6.7 7.3 1-5.3 5.1 1.3 7.3L12 18.1l-6.5 3.5 1.3-7.3L1.5 9.2l7.3-1z';
const SPARKS = 14;

interface Props {
  readonly earned: number;
  /** Newly earned stars pop up one by one, in a shower of sparks. */
  readonly isNew?: boolean;
}

export function Stars({ earned, isNew = false }: Props) {
  const { activityText } = useLearnWords();
  return (
    <Motion>
      <span className="stars">
        <span className="unseen">{activityText.stars(earned)}</span>
        {isNew && countTo(SPARKS).map((spark) => <m.i key={spark} animate={flightOf(spark)} />)}
        {countTo(MOST_STARS).map((place) => (
          <m.span
            key={place}
            data-earned={place <= earned}
            animate={isNew && place <= earned ? { scale: [0, 1], rotate: [-90, 0] } : {}}
            transition={{ ...SPRING, damping: 12, delay: 0.18 * place }}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={STAR} />
            </svg>
          </m.span>
        ))}
      </span>
    </Motion>
  );
}

function flightOf(spark: number) {
  const [angle, reach] = [(2 * Math.PI * spark) / SPARKS, spark % 2 ? 140 : 95];
  return {
    x: [0, reach * Math.cos(angle)],
    y: [0, reach * Math.sin(angle)],
    opacity: [0, 1, 1, 0],
    transition: { duration: 1.1, delay: 0.35, ease: 'easeOut' as const },
  };
}
