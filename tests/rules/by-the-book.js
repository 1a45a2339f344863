// The rules written out a second time, sharing no code with the product, to check it against.

export const EVERY_VARIANT = [
  'classic',
  'risiko',
  'capital',
  'zombies',
  'legacy-bunker',
  'legacy-ammo-shortage',
  'legacy-fortified',
];

export function mostDefenseDice(variant) {
  return variant === 'risiko' || variant === 'capital' ? 3 : 2;
}

export function everyDiceCount(variant) {
  return [1, 2, 3].flatMap((attack) =>
    [1, 2, 3].slice(0, mostDefenseDice(variant)).map((defense) => [attack, defense]),
  );
}

export function everyThrow(dice) {
  return Array.from({ length: 6 ** dice }, (_, number) =>
    Array.from(number.toString(6).padStart(dice, '0'), (digit) => Number(digit) + 1),
  );
}

/** Each pair as [attack value, defense value], highest first. */
export function pairsByTheBook(attacker, defender, variant) {
  const attack = descending(attacker);
  const defense = descending(defender);
  if (variant === 'legacy-bunker' && defense[0] < 6) defense[0] += 1;
  if (variant === 'legacy-ammo-shortage' && defense[0] > 1) defense[0] -= 1;
  const changed = descending(
    variant === 'legacy-fortified' ? defense.map((die) => (die < 6 ? die + 1 : 6)) : defense,
  );
  return attack.slice(0, changed.length).map((die, rank) => [die, changed[rank]]);
}

export function lossesByTheBook(attacker, defender, variant) {
  const losses = { attacker: 0, defender: 0 };
  for (const [attack, defense] of pairsByTheBook(attacker, defender, variant)) {
    if (attack > defense || (attack === defense && variant === 'zombies')) losses.defender++;
    else losses.attacker++;
  }
  return losses;
}

function descending(dice) {
  return dice.toSorted((one, other) => other - one);
}
