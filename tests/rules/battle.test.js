import { describe, expect, test } from 'vitest';
import { canMoveIn, diceAnnounced, mostDiceFor } from '../../src/rules/armies.js';
import { outcomeOf, replay, rollOut } from '../../src/rules/battle.js';
import { isDieChange } from '../../src/rules/expert.js';
import { countsOf } from '../../src/rules/side.js';
import { VARIANT_IDS, VARIANTS } from '../../src/rules/variant.js';
import { landingOn, seeded } from '../seeded.js';

const battle = (attacker, defender, terms) => ({
  armies: { attacker, defender },
  stopAt: 1,
  variant: 'classic',
  ...terms,
});
const COMMANDER = { option: 'commander', index: 0, face: 6 };

test('a changed die counts as changed', () => {
  const roll = replay({
    ...battle(2, 1),
    thrown: { attacker: [1], defender: [5] },
    changes: [COMMANDER],
  });
  expect(roll).toMatchObject({ moveIn: { least: 1, most: 1 }, changed: [{ from: 1, face: 6 }] });
});

describe('rolling it out', () => {
  test.each([4, 3])('stops at or below a limit of %i', (stopAt) => {
    const rolls = rollOut(battle(5, 9, { stopAt }), landingOn(1, 1, 1, 6, 6));
    expect(rolls.map((roll) => replay(roll).armiesLeft)).toEqual([{ attacker: 3, defender: 9 }]);
  });

  test('keeps to the dice chosen', () => {
    const rolls = rollOut(battle(9, 9, { dice: { attacker: null, defender: 1 } }), seeded(1));
    expect(new Set(rolls.map(({ thrown }) => thrown.defender.length))).toEqual(new Set([1]));
  });

  test.each(VARIANT_IDS)('in %s, rolls the most dice to the end', (variant) => {
    for (let seed = 0; seed < 30; seed++) {
      let { armies } = battle(12, 9);
      for (const roll of rollOut(battle(12, 9, { variant }), seeded(seed))) {
        expect([roll.armies, countsOf(roll.thrown)]).toEqual([
          armies,
          mostDiceFor(armies, VARIANTS[variant]),
        ]);
        armies = replay(roll).armiesLeft;
      }
      expect(outcomeOf(armies)).not.toBeNull();
    }
  });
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
