import type { BySide, Side } from '../../rules/side.js';
import { formatsFor, shorten } from '../formats.js';

export const { number, and, or, plural, counted, decimal, percent, wholePercent, oneIn } =
  formatsFor('de');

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
