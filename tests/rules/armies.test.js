import { describe, expect, it } from 'vitest';
import { armiesAfter, mostDiceFor } from '../../src/rules/armies.js';
import { NO_LOSSES, sameLosses } from '../../src/rules/side.js';
import { VARIANTS } from '../../src/rules/variant.js';

describe('armies', () => {
  it.each([
    [1, 'classic', 0, 1],
    [2, 'classic', 1, 2],
    [3, 'classic', 2, 2],
    [4, 'classic', 3, 2],
    [50, 'classic', 3, 2],
    [2, 'risiko', 1, 2],
    [3, 'risiko', 2, 3],
    [50, 'risiko', 3, 3],
  ])('%i a side in %s roll up to %i against %i', (each, variant, attacker, defender) => {
    const armies = { attacker: each, defender: each };
    expect(mostDiceFor(armies, VARIANTS[variant])).toEqual({ attacker, defender });
  });

  it('fall by their losses', () => {
    const armies = { attacker: 9, defender: 4 };
    expect(armiesAfter(armies, { attacker: 1, defender: 2 })).toEqual({ attacker: 8, defender: 2 });
    expect(armiesAfter(armies, NO_LOSSES)).toEqual(armies);
  });
});

describe('losses', () => {
  it.each([
    [1, 2, true],
    [0, 2, false],
    [1, 1, false],
    [2, 1, false],
  ])('of %i and %i are the same as 1 and 2: %s', (attacker, defender, same) => {
    expect(sameLosses({ attacker, defender }, { attacker: 1, defender: 2 })).toBe(same);
  });
});
