import { describe, expect, test } from 'vitest';
import { canMoveIn, diceAnnounced } from '../../src/rules/armies.js';
import { isDieChange } from '../../src/rules/expert.js';
import { beginBattle, foughtByTheOdds, rollOut, summarize } from '../../src/rules/battle.js';
import { resolveRoll } from '../../src/rules/roll.js';
import { VARIANT_IDS } from '../../src/rules/variant.js';
import { landingOn, seeded } from '../seeded.js';

const battle = (attacker, defender, ...rounds) => ({
  ...beginBattle({ attacker, defender }, 'classic'),
  rounds,
});
const MOST = { attacker: null, defender: null };
const WIN = { attacker: [6, 6, 6], defender: [1, 1] };
const COMMANDER = { option: 'commander', index: 0, face: 6 };

describe('summary', () => {
  test('a new battle stands where it began', () => {
    expect(summarize(beginBattle({ attacker: 5, defender: 3 }, 'classic'))).toEqual({
      log: [],
      armies: { attacker: 5, defender: 3 },
      status: 'going',
      moveIn: null,
    });
  });

  test('a capture moves in by the last roll', () => {
    const summary = summarize(battle(8, 3, WIN, { attacker: [6, 1], defender: [1] }));
    expect(summary).toMatchObject({ status: 'captured', moveIn: { least: 2, most: 7 } });
    expect(summary.log[1].armies).toEqual({ attacker: 8, defender: 1 });
  });

  test('one army is repelled, and more can be called off', () => {
    const loss = { attacker: [1], defender: [1] };
    expect(summarize({ ...battle(2, 3, loss), calledOff: true }).status).toBe('repelled');
    expect(summarize({ ...battle(3, 3, loss), calledOff: true }).status).toBe('called-off');
  });

  test('a changed die counts as changed', () => {
    expect(
      summarize(battle(2, 1, { attacker: [1], defender: [5], changes: [COMMANDER] })).status,
    ).toBe('captured');
  });
});

describe('rolling it out', () => {
  test('can end one below the count to stop at', () => {
    const ended = rollOut({ ...battle(5, 9), stopAt: 4 }, MOST, landingOn(1, 1, 1, 6, 6));
    expect(summarize(ended)).toMatchObject({
      armies: { attacker: 3, defender: 9 },
      status: 'called-off',
    });
  });

  test('stops on the count itself, and keeps earlier rolls', () => {
    const ended = rollOut({ ...battle(5, 9, WIN), stopAt: 3 }, MOST, landingOn(1, 1, 1, 6, 6));
    expect(ended.rounds).toEqual([WIN, { attacker: [1, 1, 1], defender: [6, 6] }]);
  });

  test.each(VARIANT_IDS)(
    'in %s, rolls only legal dice, the most of them, to the end',
    (variant) => {
      for (let seed = 0; seed < 30; seed++) {
        const ended = rollOut(
          beginBattle({ attacker: 12, defender: 9 }, variant),
          MOST,
          seeded(seed),
        );
        const { status, log } = summarize(ended);
        expect(['captured', 'repelled']).toContain(status);
        expect(ended.calledOff).toBe(false);
        expect(
          log.every(({ faces, armies }) => resolveRoll({ ...faces, armies, variant }).ok),
        ).toBe(true);
        expect(foughtByTheOdds(ended)).toBe(true);
      }
    },
  );
});

test.each([
  ['fewer attack dice', { attacker: [6, 6], defender: [1, 1] }],
  ['fewer defense dice', { attacker: [6, 6, 6], defender: [1] }],
  ['a changed die', { ...WIN, changes: [COMMANDER] }],
])('a battle with %s is not one that the odds describe', (_, round) => {
  expect(foughtByTheOdds(battle(9, 9, WIN, round))).toBe(false);
});

test('a wish for dice holds as far as it is allowed', () => {
  expect(diceAnnounced({ attacker: 1, defender: null }, { attacker: 3, defender: 2 })).toEqual({
    attacker: 1,
    defender: 2,
  });
  expect(diceAnnounced({ attacker: 3, defender: 2 }, { attacker: 2, defender: 1 })).toEqual({
    attacker: 2,
    defender: 1,
  });
});

test('only a whole number within the range moves in', () => {
  const range = { least: 2, most: 4 };
  expect([1, 2, 2.5, 4, 5, '3'].filter((count) => canMoveIn(count, range))).toEqual([2, 4]);
  expect(canMoveIn(2, null)).toBe(false);
});

test.each([
  [COMMANDER, true],
  [{ option: 'card-reroll', index: 1, face: 2 }, true],
  [{ ...COMMANDER, face: 5 }, false],
  [{ ...COMMANDER, index: 2 }, false],
  [{ ...COMMANDER, index: 0.5 }, false],
  [{ option: 'card-reroll', index: 1, face: 7 }, false],
  [{ option: 'missile', index: 1, face: 6 }, false],
  [null, false],
])('%j as a change to two dice is %s', (change, expected) => {
  expect(isDieChange(change, 2)).toBe(expected);
});
