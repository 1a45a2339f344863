import type { ReactNode } from 'react';
import { type Land, LANDS } from '../tutor/map/play.js';
import { HEIGHT, SHAPES, WIDTH } from './coasts.js';
import { addStyles } from './styles.js';
import css from './MapPicture.css?inline';

addStyles(css);

/** A player's number, from 1, and their armies. */
type Holding = readonly [player: 1 | 2 | 3, armies: number];

interface Props {
  /** A territory that is left out is empty. */
  readonly held: Readonly<Partial<Record<Land, Holding>>>;
  /** Where an army is being put down. */
  readonly placing?: Land;
  /** An arrow runs through these. */
  readonly path?: readonly Land[];
}

/** A corner of the board, as an illustration only. */
export function MapPicture({ held, placing, path = [] }: Props) {
  const stacks: ReactNode[] = LANDS.map((land) => {
    const [x, y] = SHAPES[land].at;
    const [player, armies] = held[land] ?? [];
    return (
      player && (
        <g key={land} data-player={player} data-placing={land === placing}>
          <circle cx={x} cy={y + 4} r="19" />
          <text x={x} y={y + 12}>
            {armies}
          </text>
        </g>
      )
    );
  });
  return (
    <svg className="map-picture" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      {LANDS.map((land) => (
        <path key={land} className="land" d={SHAPES[land].coast} data-player={held[land]?.[0]} />
      ))}
      {path.map((to, at) => {
        const from = path[at - 1];
        return from && <Arrow key={to} from={from} to={to} />;
      })}
      {stacks}
    </svg>
  );
}

/** From just outside one stack to just outside the other. */
function Arrow({ from, to }: { readonly from: Land; readonly to: Land }) {
  const [[x, y], [toX, toY]] = [SHAPES[from].at, SHAPES[to].at];
  const length = Math.hypot(toX - x, toY - y) - 26;
  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return (
    <path
      className="arrow"
      transform={`translate(${x} ${y + 4}) rotate(${angle})`}
      d={`M25 0H${length}m-10-9l10 9-10 9`}
    />
  );
}
