import { expect, test } from 'vitest';
import { lookUp } from '../../src/index.js';

const ROUTE = { kind: 'route', attacker: 20, defenders: [5, 3, 2] };

test.each([
  '20 vs 5 then 3 then 2',
  '20v5, then 3, then 2',
  '20 VS 5 and then 3 and then 2?',
  'twenty against five then three then two',
  '20 armies vs 5 armies then 3 armies then 2 armies',
  '20 vs 5 then vs 3 then vs 2',
  '20 vs 5 -> 3 -> 2',
  '20 vs 5-3-2',
  '20 vs 5, 3 and 2',
  'odds of 20 through 5 3 2',
  'can my 20 troops take 5, then 3, then 2',
  'I have 20 attacking 5 followed by 3 followed by 2',
])('%j is a route', (text) => {
  expect(lookUp(text)[0]).toEqual(ROUTE);
});

test('small numbers are a route where the words say so', () => {
  expect(lookUp('6 vs 2 then 1')[0]).toEqual({ kind: 'route', attacker: 6, defenders: [2, 1] });
});

test('three defenders are no dice', () => {
  expect(lookUp('14 vs 3 2 4')).toEqual([{ kind: 'route', attacker: 14, defenders: [3, 2, 4] }]);
});

test.each([
  '6 vs 5 4',
  '6 5 vs 4 3',
  'I rolled 6 vs 5 then 4',
  '6 vs 5 then 4 vs 3',
  '10 vs 7 stop at 3',
  '3 dice vs 2 then 1',
])('%j is no route', (text) => {
  expect(lookUp(text)[0].kind).not.toBe('route');
});

test('a place that was attacked says nothing of whose it is', () => {
  const rolls = lookUp('Mordor was attacked, I got 5 4 and Sam got 6 5').filter(
    ({ kind }) => kind === 'roll',
  );
  expect(rolls.map(({ attacker }) => attacker)).toEqual(
    expect.arrayContaining([
      [6, 5],
      [5, 4],
    ]),
  );
});
