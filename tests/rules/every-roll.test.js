import { describe, expect, it } from 'vitest';
import { resolveRoll } from '../../src/rules/roll.js';
import { VARIANT_IDS } from '../../src/rules/variant.js';
import {
  EVERY_VARIANT,
  everyDiceCount,
  everyThrow,
  lossesByTheBook,
  pairsByTheBook,
} from './by-the-book.js';

function everyRoll(variant) {
  return everyDiceCount(variant).flatMap(([attack, defense]) => {
    const defenses = everyThrow(defense);
    return everyThrow(attack).flatMap((attacker) =>
      defenses.map((defender) => ({ attacker, defender, variant })),
    );
  });
}

function agreesWithTheBook(roll) {
  const { losses, pairs } = resolveRoll(roll);
  const book = [roll.attacker, roll.defender, roll.variant];
  const values = pairs.map((pair) => [pair.attacker.value, pair.defender.value]);
  return (
    JSON.stringify([losses, values]) ===
    JSON.stringify([lossesByTheBook(...book), pairsByTheBook(...book)])
  );
}

describe('every legal roll', () => {
  it('is checked in every variant', () => {
    expect(VARIANT_IDS).toEqual(EVERY_VARIANT);
  });

  it.each([
    ['classic', 10_836],
    ['risiko', 66_564],
    ['capital', 66_564],
    ['zombies', 10_836],
    ['legacy-bunker', 10_836],
    ['legacy-ammo-shortage', 10_836],
    ['legacy-fortified', 10_836],
  ])('of %s agrees with the book: all %i', (variant, count) => {
    const rolls = everyRoll(variant);
    expect(rolls).toHaveLength(count);
    expect(rolls.find((roll) => !agreesWithTheBook(roll))).toBeUndefined();
  });
});
