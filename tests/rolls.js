import { FACES } from '../src/rules/die.js';
import { resolveRoll } from '../src/rules/roll.js';
import { VARIANTS } from '../src/rules/variant.js';

/** `roll('641', '62')` is the worked example, resolved. */
export function roll(attacker, defender, rest = {}) {
  const facesOf = (digits) => digits.split('').map(Number);
  return resolveRoll({ attacker: facesOf(attacker), defender: facesOf(defender), ...rest });
}

function throwsOfUpTo(dice) {
  if (dice === 0) return [];
  const shorter = [[], ...throwsOfUpTo(dice - 1)];
  return shorter.flatMap((faces) => FACES.map((face) => [...faces, face]));
}

export function everyRoll(variant = 'classic') {
  const { mostDice } = VARIANTS[variant];
  const defenses = throwsOfUpTo(mostDice.defender);
  return throwsOfUpTo(mostDice.attacker).flatMap((attacker) =>
    defenses.map((defender) => resolveRoll({ attacker, defender, variant })),
  );
}
