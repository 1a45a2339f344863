import { m } from 'framer-motion';
import { useId } from 'react';
import { useLearnWords, useWords } from './parts.js';
import { areNeighbors } from '../rules/borders.js';
import { type Land, LANDS, type Play, type Route, SOUTH_AMERICA } from '../tutor/map/play.js';
import { HEIGHT, SEA_LINE, SHAPES, WIDTH } from './coasts.js';
import { Motion } from './Motion.js';
import { MapArrow } from './MapArrow.js';
import './SmallMap.css';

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
  const { and } = useWords();
  const { mapText: text, placeName } = useLearnWords();
  const id = useId();
  const isPicked = (land: Land) => land === route.from || land === route.to;
  return (
    <Motion>
      <div className="board small-map-board" part="board">
        <div className="small-map-room">
          <fieldset
            className="small-map"
            aria-label={text.map}
            data-repeats={phase === 'place' || phase === 'add'}
          >
            <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
              <path className="sea-line" d={SEA_LINE} />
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
              {route.from && route.to && <MapArrow from={route.from} to={route.to} />}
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
                  {text.borders(and(LANDS.filter((it) => areNeighbors(land, it)).map(placeName)))}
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
