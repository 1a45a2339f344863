import { describe, expect, it } from 'vitest';
import { randomBelow, throwDice, throwDie } from '../../src/rules/die.js';
import { landingOn, seeded } from '../seeded.js';

/** 2³² leaves 4 over when divided by 6, so the last four draws would favor the faces 1 to 4. */
const FIRST_UNFAIR_DRAW = 2 ** 32 - 4;

// `landingOn` draws one less than each number given, and throws when it runs out.
const drawing = (...draws) => landingOn(...draws.map((draw) => draw + 1));

describe('throwing dice', () => {
  it('takes one draw for each die', () => {
    expect(throwDice(8, drawing(0, 1, 2, 3, 4, 5, 6, 11))).toEqual([1, 2, 3, 4, 5, 6, 1, 6]);
    expect(throwDice(0, drawing())).toEqual([]);
  });

  it('keeps the last fair draw', () => {
    expect(throwDie(drawing(FIRST_UNFAIR_DRAW - 1))).toBe(6);
  });

  it('draws again for as long as a draw is unfair', () => {
    const unfair = [0, 1, 2, 3].map((past) => FIRST_UNFAIR_DRAW + past);
    expect(throwDie(drawing(...unfair, 4))).toBe(5);
  });

  it('wastes no draw when the bound divides them evenly', () => {
    expect(randomBelow(8, drawing(2 ** 32 - 1))).toBe(7);
  });

  it('lands on each face about as often', () => {
    const faces = throwDice(60_000, seeded(6));
    for (const face of [1, 2, 3, 4, 5, 6]) {
      expect(faces.filter((thrown) => thrown === face).length / 60_000).toBeCloseTo(1 / 6, 2);
    }
  });
});
