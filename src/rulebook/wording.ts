import type { BySide } from '../rules/side.js';

/** Made as the page loads: the first formatter is slow, and must not fall to the first verdict. */
const numbers = new Intl.NumberFormat('en-US');

const LONGEST_QUOTE = 40;

/** How the players are called in the middle of a sentence. */
export const ROLES: BySide<string> = { attacker: 'the attacker', defender: 'the defender' };

export const SIDE_LABELS: BySide<string> = { attacker: 'Attacker', defender: 'Defender' };

/** Each at the place of its value. */
export const NUMBER_WORDS = [
  'zero',
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
  'eleven',
  'twelve',
  'thirteen',
  'fourteen',
  'fifteen',
  'sixteen',
  'seventeen',
  'eighteen',
  'nineteen',
];

export const inWords = (value: number) => NUMBER_WORDS[value] ?? number(value);
export const number = (value: number) => numbers.format(value);
export const and = (items: readonly (string | number)[]) => listed(items, 'conjunction');
export const or = (items: readonly (string | number)[]) => listed(items, 'disjunction');

export function plural(count: number, one: string, other: string): string {
  return count === 1 ? one : other;
}

export const counted = (count: number, one: string, other: string) =>
  `${number(count)} ${plural(count, one, other)}`;
export const armies = (count: number) => counted(count, 'army', 'armies');
export const dice = (count: number) => counted(count, 'die', 'dice');

export function capitalized(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Something a person typed, short enough to sit in a sentence. */
export function quoted(value: unknown): string {
  const typed = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return `“${typed.length > LONGEST_QUOTE ? `${typed.slice(0, LONGEST_QUOTE)}…` : typed}”`;
}

/** For a chance that is not certain either way, so never 0% or 100%. */
export function percent(chance: number, decimals = 1): string {
  const finest = 10 ** -decimals;
  if (chance * 100 < finest) return `<${finest.toFixed(decimals)}%`;
  if (chance * 100 > 100 - finest) return `>${(100 - finest).toFixed(decimals)}%`;
  return `${(chance * 100).toFixed(decimals)}%`;
}

/** The N of "about 1 in N". */
export function oneIn(chance: number): string {
  return number(Math.round(Number((1 / chance).toPrecision(2))));
}

export function diceCovered(counts: BySide<number>): string {
  return `${dice(counts.attacker)} against ${counts.defender}`;
}

/** Made on use: the first one is slow to make, and the first screen has no list. */
function listed(items: readonly (string | number)[], type: Intl.ListFormatType): string {
  return new Intl.ListFormat('en-US', { type }).format(items.map(String));
}
