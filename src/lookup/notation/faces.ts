import { isFace } from '../../rules/die.js';
import type { Token } from './token.js';

/** The faces that one side's numbers stand for, with packed digits taken apart. */
export function facesOf(numbers: readonly Token[]): number[] {
  return numbers.flatMap((token) => {
    if (token.kind === 'faces') return token.values;
    if (token.kind !== 'number') return [];
    const digits = String(token.value).split('').map(Number);
    // The 12 in "12 4 3" is a wrong face, while the 41 in "6 41" lacks a space.
    const isPacked =
      numbers.length === 1 ? !digits.includes(0) : digits.every(isFace) && token.value > 20;
    return isPacked ? digits : [token.value];
  });
}
