import type { Random } from '../rules/die.js';

const BATCH = 256;

/** Draws in batches, because rolling out a long battle takes tens of thousands of dice. */
export function fairRandom(): Random {
  let draws: number[] = [];
  return function draw(): number {
    if (draws.length === 0) draws = [...crypto.getRandomValues(new Uint32Array(BATCH))];
    return draws.pop() ?? draw();
  };
}
