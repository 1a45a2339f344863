import { m } from 'framer-motion';
import { useId } from 'react';
import { and } from '../rulebook/wording.js';
import { areNeighbors } from '../rules/map.js';
import { type Land, LANDS, type Play, type Route, SOUTH_AMERICA } from '../rules/play.js';
import { mapText as text } from '../text/learn/map.js';
import { Motion } from './Motion.js';
import { addStyles } from './styles.js';
import css from './SmallMap.css?inline';

addStyles(css);

const [WIDTH, HEIGHT] = [320, 340];

const SHAPES: Readonly<
  Record<Land, { readonly coast: string; readonly at: readonly [number, number] }>
> = {
  'Central America': {
    coast:
      'M8 16C22 2 56 2 74 14c9 7 6 20 14 29 6 7 14 9 20 19L92 78C80 70 66 72 52 66 36 60 20 58 11 44 5 35 2 24 8 16z',
    at: [45, 36],
  },
  Venezuela: {
    coast: 'M92 78l16-16c18-10 44-8 62 2 16 9 32 18 38 38l-36 12-28 14-70-6c0-18 6-32 18-44z',
    at: [140, 92],
  },
  Peru: {
    coast: 'M74 122l70 6 2 32 28 26 6 32-56 8c-2-18-14-28-26-42-14-16-26-36-24-62z',
    at: [120, 168],
  },
  Brazil: {
    coast:
      'M144 128l28-14 36-12c20 8 46 12 60 30 6 16-10 30-16 48-6 22-16 46-36 62l-36-24-6-32-28-26z',
    at: [208, 160],
  },
  Argentina: {
    coast:
      'M124 226l56-8 36 24c-6 16-22 26-30 42-8 14-16 28-14 50-16 2-32-10-38-28-8-24-8-54-10-80z',
    at: [164, 260],
  },
  'North Africa': {
    coast: 'M252 12c20-10 46-8 62 0v72c-20 8-46 6-62-4-16-12-20-50 0-68z',
    at: [277, 44],
  },
};

const spot = (land: Land) => {
  const [x, y] = SHAPES[land].at;
  return { left: `${(100 * x) / WIDTH}%`, top: `${(100 * y) / HEIGHT}%` };
};

const ownerOf = (armies: number) => (armies === 0 ? 'nobody' : armies > 0 ? 'you' : 'rival');

interface Props {
  readonly play: Play;
  /** The territories in question. With both, an arrow joins them. */
  readonly route: Partial<Route>;
  /** Armies that have just moved. Each move has a `key` of its own. */
  readonly march: (Route & { readonly key: number }) | null;
  readonly onPick?: (land: Land) => void;
}

/** South America and its two neighbors, with the real borders. */
export function SmallMap({
  play: { armies, elsewhere, hand, phase },
  route,
  march,
  onPick,
}: Props) {
  const id = useId();
  const isPicked = (land: Land) => land === route.from || land === route.to;
  return (
    <Motion>
      <div className="board small-map-board" part="board">
        <div className="small-map-room">
          <fieldset className="small-map" aria-label={text.map} data-repeats={phase === 'place'}>
            <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
              <path className="sea-line" d="M270 90l-8 32" />
              {LANDS.toSorted((one, other) => Number(isPicked(one)) - Number(isPicked(other))).map(
                (land) => (
                  <path
                    key={land}
                    className="land"
                    d={SHAPES[land].coast}
                    data-owner={ownerOf(armies[land])}
                    data-picked={isPicked(land)}
                    data-abroad={!SOUTH_AMERICA.some((it) => it === land)}
                    onClick={() => onPick?.(land)}
                  />
                ),
              )}
              <text className="continent" x="206" y="290">
                {text.continent}
              </text>
              {route.from && route.to && <Arrow from={route.from} to={route.to} />}
            </svg>
            {LANDS.map((land, at) => (
              <button
                key={land}
                type="button"
                style={spot(land)}
                aria-label={text.land(land, armies[land])}
                aria-describedby={`${id}-${at}`}
                aria-pressed={isPicked(land)}
                aria-disabled={!onPick || undefined}
                onClick={() => onPick?.(land)}
              >
                <b>{text.short(land)}</b>
                <m.span
                  key={armies[land]}
                  className="stack-of"
                  data-owner={ownerOf(armies[land])}
                  animate={{ scale: [1.45, 1] }}
                >
                  {Math.abs(armies[land]) || ''}
                </m.span>
                <span id={`${id}-${at}`} hidden>
                  {text.borders(and(LANDS.filter((it) => areNeighbors(land, it))))}
                </span>
              </button>
            ))}
            {march && (
              <m.span
                key={march.key}
                className="stack-of marching"
                data-owner="you"
                animate={{
                  left: [spot(march.from).left, spot(march.to).left],
                  top: [spot(march.from).top, spot(march.to).top],
                  opacity: [1, 1, 0],
                }}
                transition={{ type: 'tween', duration: 0.6 }}
              />
            )}
          </fieldset>
        </div>
        <ul className="small-map-key">
          <li>
            <span className="stack-of" data-owner="you" />
            <span>{elsewhere > 0 ? `${text.you}, ${text.elsewhere(elsewhere)}` : text.you}</span>
          </li>
          <li>
            <span className="stack-of" data-owner="rival" />
            <span>{text.rival}</span>
          </li>
        </ul>
        {hand.length > 0 && <p className="small-map-hand">{text.hand(hand.length)}</p>}
      </div>
    </Motion>
  );
}

/** From just outside one count to just outside the other. */
function Arrow({ from, to }: Route) {
  const [[x, y], [toX, toY]] = [SHAPES[from].at, SHAPES[to].at];
  const length = Math.hypot(toX - x, toY - y) - 26;
  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return (
    <path
      className="arrow"
      transform={`translate(${x} ${y + 6}) rotate(${angle})`}
      d={`M22 0H${length}m-9-8l9 8-9 8`}
    />
  );
}
