export const FACES = [1, 2, 3, 4, 5, 6] as const;

export type Face = (typeof FACES)[number];

export interface Die {
  /** The die's position among its side's dice as entered, which identifies it after sorting. */
  readonly index: number;
  readonly face: Face;
  /** What it counts as, after the variant's modifiers. */
  readonly value: number;
}

/** Gives a uniformly random unsigned 32-bit integer. */
export type Random = () => number;

export function isFace(value: unknown): value is Face {
  return FACES.some((face) => face === value);
}

/** A whole number from 0 up to, but not including, `bound`. */
export function randomBelow(bound: number, random: Random): number {
  // Draws past the last whole multiple of the bound would favor the low numbers.
  const fairDraws = 2 ** 32 - (2 ** 32 % bound);
  let draw = random();
  while (draw >= fairDraws) draw = random();
  return draw % bound;
}

export function throwDie(random: Random): Face {
  return (randomBelow(FACES.length, random) + 1) as Face;
}

export function throwDice(count: number, random: Random): Face[] {
  return Array.from({ length: count }, () => throwDie(random));
}
