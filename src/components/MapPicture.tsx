import type { ReactNode } from 'react';
import { type Land, LANDS } from '../tutor/map/play.js';
import { HEIGHT, SEA_LINE, SHAPES, WIDTH } from './coasts.js';
import { MapArrow } from './MapArrow.js';
import './MapPicture.css';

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
      <path className="sea-line" d={SEA_LINE} />
      {LANDS.map((land) => (
        <path key={land} className="land" d={SHAPES[land].coast} data-player={held[land]?.[0]} />
      ))}
      {path.map((to, at) => {
        const from = path[at - 1];
        return from && <MapArrow key={to} from={from} to={to} />;
      })}
      {stacks}
    </svg>
  );
}
