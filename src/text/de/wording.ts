import type { BySide, Side } from '../../rules/side.js';
import {
  countsFor,
  formatChance,
  formatDecimal,
  formatList,
  type Items,
  shorten,
} from '../formats.js';

const LOCALE = 'de';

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
export const ROLES: BySide<string> = { attacker: 'der Angreifer', defender: 'der Verteidiger' };

export const SIDE_LABELS: BySide<string> = { attacker: 'Angreifer', defender: 'Verteidiger' };

/** In the genitive. */
export const ofSide = (side: Side) => `des ${SIDE_LABELS[side]}s`;

/** Each at the place of its value. */
export const NUMBER_WORDS = [
  'null',
  'eins',
  'zwei',
  'drei',
  'vier',
  'fünf',
  'sechs',
  'sieben',
  'acht',
  'neun',
  'zehn',
  'elf',
  'zwölf',
  'dreizehn',
  'vierzehn',
  'fünfzehn',
  'sechzehn',
  'siebzehn',
  'achtzehn',
  'neunzehn',
];

export const inWords = (value: number) => NUMBER_WORDS[value] ?? number(value);
export const armies = (count: number) => counted(count, 'Einheit', 'Einheiten');
export const dice = (count: number) => counted(count, 'Würfel', 'Würfel');
/** As the object of a verb. */
export const diceInWords = (count: number) =>
  plural(count, 'einen Würfel', `${inWords(count)} Würfel`);
/** In the dative, as after "mit". */
export const withDice = (count: number) => counted(count, 'Würfel', 'Würfeln');
export const withDiceInWords = (count: number) =>
  plural(count, 'einem Würfel', `${inWords(count)} Würfeln`);
export const quoted = (value: unknown) => `„${shorten(value)}“`;

export function diceCovered(counts: BySide<number>): string {
  return `${dice(counts.attacker)} gegen ${counts.defender}`;
}
