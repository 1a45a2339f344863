import { describe, expect, it } from 'vitest';
import { armiesNeeded, favoriteFrom } from '../../src/odds/armies-needed.js';
import { oddsOfBattle } from '../../src/odds/battle-odds.js';
import { EVERY_VARIANT } from '../rules/by-the-book.js';
import { plainBattle } from './plain-table.js';

const classic = { stopAt: 1, variant: 'classic' };

function countUpTo({ chance, ...battle }) {
  let attacker = 2;
  while (plainBattle({ ...battle, attacker }).win < chance) attacker++;
  return attacker;
}

describe('armies needed', () => {
  it.each([
    [4, 1],
    [7, 3],
    [9, 5],
    [15, 10],
  ])('for 80%% are %i against %i', (attacker, defender) => {
    expect(armiesNeeded({ ...classic, defender, chance: 0.8 })).toBe(attacker);
  });

  it.each(EVERY_VARIANT)('match counting up from two in %s', (variant) => {
    const goals = [1, 2, 3, 4, 7, 12, 25].flatMap((defender) =>
      [0.01, 0.5, 0.8, 0.95, 0.9999].flatMap((chance) =>
        [1, 2, 3, 4, 5, 20].map((stopAt) => ({ defender, chance, stopAt, variant })),
      ),
    );
    expect(goals.map(armiesNeeded)).toEqual(goals.map(countUpTo));
  });

  it.each(EVERY_VARIANT)('are the fewest that suffice against 10,000 in %s', (variant) => {
    const defender = 10_000;
    const win = (attacker) =>
      oddsOfBattle({ armies: { attacker, defender }, stopAt: 1, variant }).win;
    for (const chance of [0.5, 0.95]) {
      const needed = armiesNeeded({ defender, chance, stopAt: 1, variant });
      expect(win(needed)).toBeGreaterThanOrEqual(chance);
      expect(win(needed - 1)).toBeLessThan(chance);
    }
  });

  it('count a chance that is met exactly', () => {
    expect(armiesNeeded({ ...classic, defender: 1, chance: 15 / 36 })).toBe(2);
  });

  it('grow one for one with a stop of any size', () => {
    const needed = (stopAt) => armiesNeeded({ ...classic, defender: 9, chance: 0.8, stopAt });
    expect(needed(1e15) - 1e15).toBe(needed(10) - 10);
  });

  it('for no chance at all are the fewest that attack', () => {
    expect(armiesNeeded({ ...classic, defender: 50, chance: 0 })).toBe(2);
    expect(armiesNeeded({ ...classic, defender: 50, chance: 0, stopAt: 7 })).toBe(8);
  });

  it('for certainty are those that come within the error of the odds', () => {
    const goal = { ...classic, defender: 5 };
    expect(armiesNeeded({ ...goal, chance: 1 })).toBe(countUpTo({ ...goal, chance: 1 - 1e-9 }));
  });
});

describe('with equal armies', () => {
  it('the attacker is the favorite from 12 up', () => {
    expect(favoriteFrom('classic')).toBe(12);
  });

  it.each(EVERY_VARIANT)('the favorite in %s matches a plain table up to 150', (variant) => {
    const sizes = Array.from({ length: 150 }, (_, index) => index + 1);
    const lastBehind = sizes.findLast(
      (each) => plainBattle({ attacker: each, defender: each, variant }).win <= 0.5,
    );
    expect(favoriteFrom(variant)).toBe(lastBehind === 150 ? null : lastBehind + 1);
  });
});
