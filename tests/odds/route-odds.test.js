import { describe, expect, test } from 'vitest';
import { battleOdds, routeOdds } from '../../src/index.js';
import { armiesForRoute } from '../../src/odds/armies-needed.js';
import { oddsOfRoute } from '../../src/odds/route-odds.js';
import routes from '../cases/routes.json';
import { EVERY_VARIANT } from '../rules/by-the-book.js';
import { plainRoute } from './plain-table.js';

const within = (chances) => chances.map((chance) => expect.closeTo(chance, 9));
const winsOf = ({ legs }) => legs.map(({ win }) => win);

test.each(routes)('$attacker against $defenders', ({ chances, ...route }) => {
  const odds = routeOdds(route);
  expect(winsOf(odds)).toEqual(within(chances));
  expect(odds.legs.map(({ defender }) => defender)).toEqual(route.defenders);
  expect(odds.win).toBe(odds.legs.at(-1).win);
});

describe.each(EVERY_VARIANT)('%s', (variant) => {
  test.each([
    [2, [1, 1, 1]],
    [3, [2, 1]],
    [4, [1, 1, 1, 1]],
    [5, [30, 1]],
    [9, [3, 1, 2]],
    [60, [1, 20, 2, 15, 1]],
    [150, [50, 3, 60]],
    [260, [3, 12, 40, 90]],
  ])('%i against %j agrees with plain tables', (attacker, defenders) => {
    const route = { attacker, defenders, variant };
    const [odds, plain] = [routeOdds(route), plainRoute(route)];
    expect(winsOf(odds)).toEqual(within(plain.wins));
    const chanceOf = (armies) =>
      odds.outcomes.find((it) => it.attacker === armies)?.probability ?? 0;
    expect(plain.left.map((_, armies) => chanceOf(armies))).toEqual(within(plain.left));
  });

  test.each([
    [2000, 2000, 1],
    [2000, 1300, 1],
    [12, 7, 3],
    [12, 7, 6],
    [5, 2, 5],
  ])('one territory, %i against %i stopping at %i, is a battle', (attacker, defender, stopAt) => {
    expect(oddsOfRoute({ attacker, defenders: [defender], variant, stopAt }).win).toBeCloseTo(
      battleOdds({ attacker, defender, stopAt, variant }).win,
      9,
    );
  });

  test.each([[[3, 2, 4]], [Array(41).fill(1)], [[200, 1, 90]]])(
    'the armies needed for %j are the fewest that reach 80%%',
    (defenders) => {
      const needed = armiesForRoute({ defenders, chance: 0.8, stopAt: 1, variant });
      expect(
        [needed - 1, needed].map(
          (attacker) => oddsOfRoute({ attacker, defenders, variant }).win >= 0.8,
        ),
      ).toEqual([false, true]);
    },
  );
});

test.each([
  [{ attacker: 9, defenders: [] }, { code: 'no-territories' }],
  [{ attacker: 9 }, { code: 'no-territories' }],
  [
    { attacker: 9, defenders: Array(42).fill(1) },
    { code: 'too-many-territories', territories: 42, most: 41 },
  ],
  [{ attacker: 9, defenders: Array(20_000_000) }, { code: 'too-many-territories' }],
  [
    { attacker: 2001, defenders: [1] },
    { code: 'too-many-armies', side: 'attacker', most: 2000 },
  ],
  [
    { attacker: 9, defenders: [1000, 1001] },
    { code: 'too-many-armies', side: 'defender', armies: 2001 },
  ],
  [
    { attacker: 9, defenders: [3, 0] },
    { code: 'not-an-army-count', side: 'defender', index: 1, value: 0 },
  ],
  [{ attacker: 1, defenders: [3] }, { code: 'too-few-armies' }],
  [{ attacker: 9, defenders: [3], variant: 'x' }, { code: 'unknown-variant' }],
])('refusal %#', (route, violation) => {
  expect(routeOdds(route)).toMatchObject({ ok: false, violations: [violation] });
});
