import type { BySide } from '../../rules/side.js';
import {
  countsFor,
  formatChance,
  formatDecimal,
  formatList,
  type Items,
  shorten,
} from '../formats.js';

const LOCALE = 'it';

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
export const ROLES: BySide<string> = { attacker: 'l’attaccante', defender: 'il difensore' };

export const OF_ROLES: BySide<string> = { attacker: 'dell’attaccante', defender: 'del difensore' };

export const SIDE_LABELS: BySide<string> = { attacker: 'Attaccante', defender: 'Difensore' };

/** Each at the place of its value. */
export const NUMBER_WORDS = [
  'zero',
  'uno',
  'due',
  'tre',
  'quattro',
  'cinque',
  'sei',
  'sette',
  'otto',
  'nove',
  'dieci',
  'undici',
  'dodici',
  'tredici',
  'quattordici',
  'quindici',
  'sedici',
  'diciassette',
  'diciotto',
  'diciannove',
];

export const inWords = (value: number) => NUMBER_WORDS[value] ?? number(value);
export const armies = (count: number) => counted(count, 'armata', 'armate');
export const armiesInWords = (count: number) =>
  plural(count, 'un’armata', `${inWords(count)} armate`);
export const dice = (count: number) => counted(count, 'dado', 'dadi');
export const diceInWords = (count: number) => plural(count, 'un dado', `${inWords(count)} dadi`);
export const quoted = (value: unknown) => `«${shorten(value)}»`;

/** For a die's face, an ordinal or a percentage. It goes by the sound: "il 6" and "il 1º", but "l’1", "l’11º" and "l’80%". */
export const withArticle = (figure: number | string) =>
  `${/^(?:8|11(?!\d)|1(?![\dº]))/.test(String(figure)) ? 'l’' : 'il '}${figure}`;

export const thePercent = (chance: number) => withArticle(percent(chance, 0));

export function diceCovered(counts: BySide<number>): string {
  return `${dice(counts.attacker)} contro ${counts.defender}`;
}
