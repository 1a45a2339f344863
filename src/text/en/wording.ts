import type { BySide } from '../../rules/side.js';
import {
  countsFor,
  formatChance,
  formatDecimal,
  formatList,
  type Items,
  shorten,
} from '../formats.js';

const LOCALE = 'en-US';

export const { number, plural, counted } = countsFor(LOCALE);
export const and = (items: Items) => formatList(LOCALE, 'conjunction', items);
export const or = (items: Items) => formatList(LOCALE, 'disjunction', items);
export const decimal = (value: number, digits: number) => formatDecimal(LOCALE, value, digits);
export const percent = (chance: number, digits = 1) => formatChance(LOCALE, chance, digits);
/** For a chance that may be exactly 0 or 1. */
export const wholePercent = (chance: number) => formatDecimal(LOCALE, chance, 0, 'percent');
/** The N of "about 1 in N". */
export const oneIn = (chance: number) => decimal(Number((1 / chance).toPrecision(2)), 0);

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
export const armies = (count: number) => counted(count, 'army', 'armies');
export const dice = (count: number) => counted(count, 'die', 'dice');
export const diceInWords = (count: number) => `${inWords(count)} ${plural(count, 'die', 'dice')}`;
export const quoted = (value: unknown) => `“${shorten(value)}”`;

export function diceCovered(counts: BySide<number>): string {
  return `${dice(counts.attacker)} against ${counts.defender}`;
}
