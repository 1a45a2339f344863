import { expect, test } from 'vitest';
import { PLAYER_COUNTS, stepsFor, tableFor } from '../../src/rulebook/set-up-steps.js';
import { rulesOf } from '../../src/rules/box.js';
import { BOX_IDS } from '../../src/rules/edition.js';
import { tellStep } from '../../src/text/en/set-up.js';

const TABLES = BOX_IDS.flatMap((box) =>
  PLAYER_COUNTS.flatMap((players) =>
    [false, true].flatMap((missions) => tableFor(box, players, missions) ?? []),
  ),
);

const allSaid = (table) =>
  stepsFor(table)
    .flatMap((step) => tellStep(step, table))
    .join(' ');

test.each([
  ['current', [2, 3, 4, 5]],
  ['us-1993', [2, 3, 4, 5, 6]],
  ['germany-2004', [2, 3, 4, 5, 6]],
  ['risiko', [3, 4, 5, 6]],
])('%s has a set-up for %j players', (box, counts) => {
  const seated = TABLES.filter((table) => table.box === box).map(({ players }) => players);
  expect(new Set(seated)).toEqual(new Set(counts));
});

test.each(TABLES)('%j is set up whole, by its box’s own numbers', (table) => {
  const steps = stepsFor(table);
  const { startingArmies } = rulesOf(table.box);
  expect(steps).toEqual(expect.arrayContaining(['armies', 'roll', 'place', 'deck']));
  expect(steps.filter((step) => step === 'claim' || step === 'deal')).toHaveLength(1);
  expect(steps.includes('missions')).toBe(table.way === 'missions');
  expect(steps.at(-1)).toBe('play');
  expect(allSaid(table)).toContain(`counts out ${startingArmies[table.players]} armies`);
  expect(allSaid(table)).not.toMatch(/undefined|NaN/);
});

test.each([
  [
    'us-1993',
    2,
    /40 of a third color.*You each get 14\. The neutral color gets 14.*adding two armies/,
  ],
  [
    'germany-2004',
    2,
    /24 of each other color.*You each get 9\. Each neutral color gets 6.*adding three/,
  ],
  ['germany-2004', 4, /^Take out the mission.*golden horse.*rolls one die again/],
  ['risiko', 5, /^Each of you rolls.*objective cards.*one card more.*adding three armies/],
])('%s for %i follows its booklet', (box, players, order) => {
  expect(allSaid(tableFor(box, players, false))).toMatch(order);
});
