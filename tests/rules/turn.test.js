import { expect, test } from 'vitest';
import { rulesOf } from '../../src/rules/box.js';
import { CARD_SYMBOLS, risingValue, setIn } from '../../src/rules/cards.js';
import { CONTINENTS, TERRITORIES } from '../../src/rules/map.js';
import { neighborsOf } from '../../src/rules/borders.js';
import { reinforcements } from '../../src/rules/reinforcements.js';
import map from '../cases/map.json';

const RULES = rulesOf('us-1993');

test.each([
  [1, [], 3],
  [8, [], 3],
  [11, [], 3],
  [12, [], 4],
  [14, [], 4],
  [17, [], 5],
  [4, ['Australia'], 5],
  [20, ['Asia', 'Africa'], 16],
])('%i territories with %j give %i', (held, continents, total) => {
  const { forTerritories, forContinents } = reinforcements(held, continents, RULES);
  expect(forContinents.reduce((sum, it) => sum + it, forTerritories)).toBe(total);
});

test('sets rise by two, then three, then five', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 12].map((nth) => risingValue(nth, RULES))).toEqual([
    4, 6, 8, 10, 12, 15, 20, 25, 45,
  ]);
});

test('of the 64 ways to lay three cards, 45 are a set', () => {
  const ways = CARD_SYMBOLS.flatMap((a) =>
    CARD_SYMBOLS.flatMap((b) => CARD_SYMBOLS.map((c) => [a, b, c])),
  );
  // Three alike, six orders of one of each, and 36 with one or two wilds.
  expect(ways.filter((it) => setIn(it, RULES))).toHaveLength(3 + 6 + 36);
  // In Italy a wild needs a pair: three pairs, with the wild in any of three places.
  expect(ways.filter((it) => setIn(it, rulesOf('risiko')))).toHaveLength(3 + 6 + 9);
});

test('two pairs hold no set, and a fifth card makes one', () => {
  const pairs = ['infantry', 'cavalry', 'infantry', 'cavalry'];
  expect(setIn(pairs, RULES)).toBeUndefined();
  expect(setIn([...pairs, 'cavalry'], RULES).cards).toEqual(['cavalry', 'cavalry', 'cavalry']);
});

test('the board is the classic one', () => {
  const borders = TERRITORIES.flatMap((one) => neighborsOf(one).map((other) => `${one}|${other}`));
  expect(new Set(borders)).toEqual(
    new Set(map.borders.flatMap(([one, other]) => [`${one}|${other}`, `${other}|${one}`])),
  );
  expect([TERRITORIES.length, borders.length / 2]).toEqual([42, 83]);
  for (const [name, territories] of Object.entries(map.continents)) {
    expect(new Set(CONTINENTS[name].territories)).toEqual(new Set(territories));
  }
});
