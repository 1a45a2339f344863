import type { Tool } from '../rulebook/ruling.js';
import { and, armies, counted, number, quoted } from '../rulebook/wording.js';
import type { Card } from '../rules/cards.js';
import { type Continent, CONTINENTS } from '../rules/reinforcements.js';

const ordinals = new Intl.PluralRules('en-US', { type: 'ordinal' });
const SUFFIXES: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const ordinal = (place: number) =>
  `${number(place)}${SUFFIXES[ordinals.select(place)] ?? 'th'}`;
export const territoryCount = (count: number) => counted(count, 'territory', 'territories');

export const CARD_NAMES: Readonly<Record<Card, string>> = {
  infantry: 'Infantry',
  cavalry: 'Cavalry',
  artillery: 'Artillery',
  wild: 'Wild',
};

/** What stands where a tool's answer will be. */
export const TOOL_PROMPTS: Readonly<Record<Tool, string>> = {
  'starting-armies': 'How many are playing?',
  reinforcements: 'What do you hold?',
  'set-value': 'Which set is it?',
  'card-set': 'Which cards do you hold?',
  borders: 'Which territories?',
  'armies-needed': 'How many defend?',
};

/** The small tools on rulings whose answer is a number. */
export const toolText = {
  answer: 'Answer',
  howMany: 'how many',
  confirm: 'Yes, work it out',
  fewer: (what: string) => `${what}: one fewer`,
  more: (what: string) => `${what}: one more`,
  outOfRange: (typed: number | string, least: number, most: number) =>
    `${quoted(typed)} will not do. Enter a whole number from ${least} to ${number(most)}.`,

  players: 'Players',

  territories: 'Territories',
  continents: 'Whole continents held',
  continent: (name: Continent) => `${name} +${CONTINENTS[name].armies}`.replace(' +', '\u00a0+'),
  youGet: (total: number) => `You get ${armies(total)}.`,
  tooFewFor: (continents: readonly Continent[], needed: number) =>
    `Holding ${and(continents)} takes at least ${territoryCount(needed)}. Count those too.`,
  tooManyFor: (held: number, continents: readonly Continent[]) =>
    `With ${territoryCount(held)} you must hold ${continents.length > 0 ? 'more continents' : 'a continent'} whole. Tick each one.`,

  set: 'Set of the game',
  trackDecides: 'Your booklet prints only the first values, so the track on your board decides.',

  cards: 'Your cards',
  addCard: (card: Card) => `Add ${card}`,
  removeCard: (card: Card) => `Remove ${card}`,
  tooFewCards: (count: number) =>
    `${count === 1 ? 'One card does' : 'Two cards do'} not make a set: it takes three.`,
  threeWilds: 'The deck has only two wilds.',
  wildIn1993: 'Reports of this box disagree. By the 1993 rule they do.',

  from: 'One territory',
  to: 'Another',
  choose: 'Choose…',
  classicBoard:
    'That is the classic board. The board on your table decides, and may use other names.',

  defenders: (at: number) => (at === 0 ? 'Defending armies' : `On territory ${at + 1}`),
};
