import type { Route } from '../tutor/map/play.js';
import { SHAPES } from './coasts.js';

/** A short arrow halfway between two territories, so that it covers neither name. */
export function MapArrow({ from, to }: Route) {
  const [[x, y], [toX, toY]] = [SHAPES[from].at, SHAPES[to].at];
  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return (
    <path
      className="arrow"
      transform={`translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${angle})`}
      d="M-13 0H13m-10-9l10 9-10 9"
    />
  );
}
