import { randomBelow, type Random } from '../../rules/die.js';

export function between(least: number, most: number, random: Random): number {
  return least + randomBelow(most - least + 1, random);
}

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const deck: T[] = [];
  for (const item of items) deck.splice(between(0, deck.length, random), 0, item);
  return deck;
}

export function oneOf<T>(items: readonly T[], random: Random): T {
  return items[randomBelow(items.length, random)] as T;
}

/** Draws until `isWanted` holds, so it never returns if no draw can satisfy it. */
export function drawUntil<T>(draw: () => T, isWanted: (drawn: T) => boolean): T {
  let drawn = draw();
  while (!isWanted(drawn)) drawn = draw();
  return drawn;
}
