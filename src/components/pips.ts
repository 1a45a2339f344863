import type { Face } from '../rules/die.js';

/** Cells of a three by three grid, counted from the top left. */
export const PIPS: Readonly<Record<Face, readonly number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};
