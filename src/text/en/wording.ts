import type { BySide } from '../../rules/side.js';
import { formatsFor, shorten } from '../formats.js';

export const { number, and, or, plural, counted, decimal, percent, wholePercent, oneIn } =
  formatsFor('en-US');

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
