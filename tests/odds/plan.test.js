import { expect, test } from 'vitest';
import { armiesForRoute } from '../../src/odds/armies-needed.js';
import { oddsOfBattle } from '../../src/odds/battle-odds.js';
import { oddsOfRoute } from '../../src/odds/route-odds.js';
import { plainBattle, plainRoute } from './plain-table.js';

const TERMS = ['classic', 'risiko', 'zombies'].flatMap((variant) =>
  [1, 2, null].flatMap((attacker) =>
    [1, 2, null].flatMap((defender) =>
      [1, 5].map((stopAt) => ({ variant, stopAt, dice: { attacker, defender } })),
    ),
  ),
);

test.each(TERMS)('the odds follow the terms %j', (terms) => {
  for (const [attacker, defender] of [
    [2, 1],
    [7, 2],
    [12, 9],
    [150, 80],
  ]) {
    const { win } = oddsOfBattle({ armies: { attacker, defender }, ...terms });
    expect(win).toBeCloseTo(plainBattle({ attacker, defender, ...terms }).win, 9);
  }
  const route = { defenders: [4, 1, 3], ...terms };
  const winWith = (attacker) => plainRoute({ ...route, attacker }).wins.at(-1);
  expect(oddsOfRoute({ ...route, attacker: 14 }).win).toBeCloseTo(winWith(14), 9);

  const needed = armiesForRoute({ ...route, chance: 0.8 });
  expect([winWith(needed - 1) >= 0.8, winWith(needed) >= 0.8]).toEqual([false, true]);
});

test('against 8 and then 2 with a limit of 10, 80% takes 21 armies', () => {
  expect(armiesForRoute({ defenders: [8, 2], chance: 0.8, stopAt: 10, variant: 'classic' })).toBe(
    21,
  );
});
