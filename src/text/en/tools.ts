import type { Tool } from '../../rulebook/ruling.js';
import { counted, number, quoted } from './wording.js';
import type { Card } from '../../rules/cards.js';
import { type Continent, CONTINENTS } from '../../rules/map.js';

const ordinals = new Intl.PluralRules('en-US', { type: 'ordinal' });
const SUFFIXES: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const ordinal = (place: number) =>
  `${number(place)}${SUFFIXES[ordinals.select(place)] ?? 'th'}`;
export const territoryCount = (count: number) => counted(count, 'territory', 'territories');

/** What stands where a tool's answer will be. */
export const TOOL_PROMPTS: Readonly<Record<Tool, string>> = {
  'attack-dice': 'How many armies are on your territory?',
  'defense-dice': 'How many armies are on the territory?',
  continent: 'Which territory are you looking for?',
  'starting-armies': 'How many are playing?',
  reinforcements: 'How many territories do you hold?',
  'set-value': 'Which set is it?',
  'card-set': 'Which cards do you hold?',
  borders: 'Which two territories do you mean?',
  'armies-needed': 'How many armies are defending?',
};

/** The small tools on rulings whose answer is a number. */
export const toolText = {
  answer: 'Answer',
  confirm: 'Yes, work it out',
  outOfRange: (typed: number | string, least: number, most: number) =>
    `${quoted(typed)} will not do. Enter a whole number from ${least} to ${number(most)}.`,

  armies: 'Armies on the territory',
  staysBehind: 'stays behind',
  players: 'Players',

  territories: 'Territories in all',
  continents: 'Continents that are all yours',
  continent: (name: Continent) => `${name} +${CONTINENTS[name].armies}`.replace(' +', '\u00a0+'),

  set: 'Set of the game',

  cards: 'Your cards',
  addCard: (card: Card) => `Add ${card}`,
  removeCard: (card: Card) => `Remove ${card}`,

  from: 'One territory',
  to: 'Another',
  choose: 'Choose…',
  territory: 'Territory',

  defenders: (at: number) => (at === 0 ? 'Defending armies' : `On territory ${at + 1}`),
};
