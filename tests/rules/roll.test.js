import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resolveDraft, resolveRoll } from '../../src/rules/roll.js';
import cases from '../cases/rolls.json';
import { EVERY_VARIANT, mostDefenseDice } from './by-the-book.js';

const die = (index, face, value = face) => ({ index, face, value });

describe('known rolls', () => {
  it.each(cases.filter((row) => row.losses))('$why: $attacker against $defender', (row) => {
    expect(resolveRoll(row)).toMatchObject({ ok: true, losses: row.losses });
  });

  it.each(cases.filter((row) => !row.losses))('$why: $violation', (row) => {
    expect(resolveRoll(row)).toMatchObject({ ok: false, violations: [{ code: row.violation }] });
  });
});

describe('a resolved roll', () => {
  it('holds the dice as entered and the pairs highest first', () => {
    expect(resolveRoll({ attacker: [1, 6, 4], defender: [2, 6] })).toEqual({
      ok: true,
      variant: 'classic',
      faces: { attacker: [1, 6, 4], defender: [2, 6] },
      dice: { attacker: [die(0, 1), die(1, 6), die(2, 4)], defender: [die(0, 2), die(1, 6)] },
      pairs: [
        { attacker: die(1, 6), defender: die(1, 6), winner: 'defender', tie: true },
        { attacker: die(2, 4), defender: die(0, 2), winner: 'attacker', tie: false },
      ],
      losses: { attacker: 1, defender: 1 },
      armies: { attacker: null, defender: null },
      armiesLeft: { attacker: null, defender: null },
      moveIn: null,
    });
  });

  it('keeps equal dice in the order entered', () => {
    const { pairs } = resolveRoll({ attacker: [3, 3, 3], defender: [2, 2] });
    expect(pairs.map((pair) => [pair.attacker.index, pair.defender.index])).toEqual([
      [0, 0],
      [1, 1],
    ]);
  });

  it.each([
    ['legacy-bunker', [2, 4], [2, 5]],
    ['legacy-bunker', [4, 4], [5, 4]],
    ['legacy-bunker', [6, 3], [6, 3]],
    ['legacy-ammo-shortage', [4, 4], [3, 4]],
    ['legacy-ammo-shortage', [1], [1]],
    ['legacy-fortified', [6, 3], [6, 4]],
  ])('in %s counts a defense of %j as %j', (variant, defender, values) => {
    expect(resolveRoll({ attacker: [3], defender, variant }).dice).toEqual({
      attacker: [die(0, 3)],
      defender: defender.map((face, index) => die(index, face, values[index])),
    });
  });

  it('shares nothing with its input', () => {
    const attacker = [1, 6];
    const { faces } = resolveRoll({ attacker, defender: [2] });
    expect(attacker).toEqual([1, 6]);
    expect(faces.attacker).not.toBe(attacker);
  });
});

describe('capture', () => {
  it.each([
    [[6, 5, 1], [2, 1], [9, 2], [9, 0], { least: 3, most: 8 }],
    [[6, 5, 1], [2], [4, 1], [4, 0], { least: 3, most: 3 }],
    [[6], [2], [9, 1], [9, 0], { least: 1, most: 8 }],
    [[6, 1], [5, 4], [9, 2], [8, 1], null],
    [[2], [2], [2, 1], [1, 1], null],
    [[6], [2], [null, 1], [null, 0], null],
    [[6], [2], [5, null], [5, null], null],
  ])('%j against %j takes %j to %j, moving in %j', (attacker, defender, before, after, moveIn) => {
    const armies = { attacker: before[0], defender: before[1] };
    expect(resolveRoll({ attacker, defender, armies })).toMatchObject({
      armies,
      armiesLeft: { attacker: after[0], defender: after[1] },
      moveIn,
    });
  });
});

describe('any roll', () => {
  const faces = (maxLength) =>
    fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength });
  const rolls = fc.constantFrom(...EVERY_VARIANT).chain((variant) =>
    fc.record({
      attacker: faces(3),
      defender: faces(mostDefenseDice(variant)),
      variant: fc.constant(variant),
    }),
  );
  const shuffled = (dice) => fc.shuffledSubarray(dice, { minLength: dice.length });
  const seeded = { seed: 1993, numRuns: 1000 };

  it('costs the same in whatever order the dice landed', () => {
    const twice = rolls.chain((roll) =>
      fc.tuple(fc.constant(roll), shuffled(roll.attacker), shuffled(roll.defender)),
    );
    fc.assert(
      fc.property(twice, ([roll, attacker, defender]) => {
        expect(resolveRoll({ ...roll, attacker, defender }).losses).toEqual(
          resolveRoll(roll).losses,
        );
      }),
      seeded,
    );
  });

  it('costs as many armies as the smaller dice count', () => {
    fc.assert(
      fc.property(rolls, (roll) => {
        const { attacker, defender } = resolveRoll(roll).losses;
        expect(attacker + defender).toBe(Math.min(roll.attacker.length, roll.defender.length));
      }),
      seeded,
    );
  });

  it('gets an answer, whatever is passed in', () => {
    const dice = fc.oneof(fc.anything(), fc.array(fc.anything()), faces(4));
    const count = fc.oneof(fc.anything(), fc.nat(5));
    const armies = fc.oneof(fc.anything(), fc.record({ attacker: count, defender: count }));
    const drafts = fc.record(
      { attacker: dice, defender: dice, armies, variant: fc.anything() },
      { requiredKeys: [] },
    );
    const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withMap: true });
    fc.assert(
      fc.property(fc.oneof(anything, drafts), (draft) => {
        const roll = resolveDraft(draft);
        expect((roll.ok ? roll.pairs : roll.violations).length).toBeGreaterThan(0);
      }),
      seeded,
    );
  });
});
