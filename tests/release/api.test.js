import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import {
  battleOdds,
  lookUp,
  misconceptionsIn,
  resolveRoll,
  rollOdds,
  routeOdds,
} from '../../src/index.js';
import { RULINGS } from './ids.js';

/**
 * `[input, result]` pairs from release 1.0.0, never to be recorded again. A fraction may move in
 * its last digits, as it does when a sum is taken in another order.
 */
const RECORDED = JSON.parse(
  readFileSync(new URL('results.json', import.meta.url), 'utf8'),
  (_key, value) =>
    typeof value === 'number' && !Number.isInteger(value) ? expect.closeTo(value, 9) : value,
);

test('the package keeps its entries', () => {
  expect(Object.keys(manifest.exports)).toEqual(
    expect.arrayContaining(['.', './react', './element', './package.json']),
  );
});

test.each(['react', 'element'])('the %s entry imports on a server', async (entry) => {
  await expect(import(`../../src/embed/entries/${entry}.ts`)).resolves.toBeDefined();
});

for (const [name, call] of Object.entries({ resolveRoll, rollOdds, battleOdds })) {
  test.each(RECORDED[name])(`${name}(%j)`, (input, result) => {
    expect(call(input)).toMatchObject(result);
  });

  test(`${name} refuses a missing input without throwing`, () => {
    expect(call()).toMatchObject({ ok: false, violations: expect.any(Array) });
  });
}

test.each(RECORDED.misconceptionsIn)('misconceptionsIn the roll %j', (input, ids) => {
  expect(misconceptionsIn(resolveRoll(input))).toEqual(ids);
});

test.each(RECORDED.lookUp)('lookUp(%j)', (text, reading) => {
  expect(lookUp(text)[0]).toMatchObject(reading);
  expect(lookUp(text, { variant: 'classic' })[0]).toMatchObject(reading);
});

test('routeOdds gives each leg’s chance, and lookUp reads a route', () => {
  const route = { attacker: 14, defenders: [3, 2, 4] };
  expect(routeOdds(route).legs.map(({ win }) => win.toFixed(6))).toEqual([
    '0.996030',
    '0.971752',
    '0.762260',
  ]);
  expect(routeOdds({ ...route, defenders: [] }).violations).toEqual([{ code: 'no-territories' }]);
  expect(lookUp('14 armies vs 3 then 2 then 4')[0]).toMatchObject({ kind: 'route', ...route });
});

test('lookUp marks a reading that must be confirmed, and no other', () => {
  expect(lookUp('I got 6 5 and he got 6')[0]).toEqual({
    kind: 'roll',
    attacker: [6, 5],
    defender: [6],
    closest: true,
  });
  expect(lookUp('10 vs 7')).toEqual([{ kind: 'battle', attacker: 10, defender: 7 }]);
});

test('lookUp has a limit, and no reading of nothing', () => {
  expect(lookUp('6'.repeat(501))).toMatchObject([{ kind: 'too-long', limit: 500 }]);
  expect(lookUp('')).toEqual([]);
});

test.each(Object.entries(RULINGS))(
  'lookUp finds %s by its question, at any rank',
  (id, question) => {
    expect(lookUp(question)).toContainEqual(expect.objectContaining({ kind: 'rule', id }));
  },
);
