import {
  and,
  armies,
  capitalized,
  counted,
  number,
  percent,
  plural,
  quoted,
} from '../rulebook/wording.js';
import type { Card } from '../rules/cards.js';
import type { Territory } from '../rules/map.js';
import { type Continent, CONTINENTS } from '../rules/reinforcements.js';

const ordinals = new Intl.PluralRules('en-US', { type: 'ordinal' });
const SUFFIXES: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinal = (place: number) => `${number(place)}${SUFFIXES[ordinals.select(place)] ?? 'th'}`;
const territories = (count: number) => counted(count, 'territory', 'territories');

export const CARD_NAMES: Readonly<Record<Card, string>> = {
  infantry: 'Infantry',
  cavalry: 'Cavalry',
  artillery: 'Artillery',
  wild: 'Wild',
};

/** The small tools on rulings whose answer is a number. */
export const toolText = {
  fewer: (what: string) => `${what}: one fewer`,
  more: (what: string) => `${what}: one more`,
  outOfRange: (typed: string, least: number, most: number) =>
    `${typed.trim() ? `${quoted(typed)} will not do. ` : ''}Enter a whole number from ${least} to ${number(most)}.`,

  players: 'Players',
  starting: (players: number, each: number) =>
    `With ${players} players, each starts with ${armies(each)}.`,

  territories: 'Territories held, in all',
  continents: 'Whole continents held',
  continent: (name: Continent) => `${name} +${CONTINENTS[name].armies}`,
  reinforcements: (held: number, continents: readonly Continent[], total: number) =>
    `${territories(held)}${continents.length > 0 ? `, with ${and(continents)},` : ''} ${plural(held, 'gives', 'give')} ${armies(total)}.`,
  sum: (forTerritories: number, forContinents: number) =>
    forContinents > 0
      ? `${forTerritories} for territories and ${forContinents} for continents. Cards come on top.`
      : 'Continents and cards come on top.',
  tooFewFor: (continents: readonly Continent[], needed: number) =>
    `Holding ${and(continents)} takes at least ${territories(needed)}.`,

  set: 'Which set of the game',
  setValue: (nth: number, value: number) => `The ${ordinal(nth)} set is worth ${armies(value)}.`,
  everyonesSets: 'Count the sets that every player has traded.',

  card: (place: number) => `Card ${place}`,
  isSet: (cards: readonly Card[], is: boolean) =>
    `${capitalized(and(cards))} ${is ? 'make' : 'do not make'} a set.`,
  threeWilds: 'The deck has only two wilds.',

  from: 'One territory',
  to: 'Another',
  border: (one: Territory, other: Territory, are: boolean) =>
    `${one} and ${other} are ${are ? '' : 'not '}neighbors.`,
  neighbors: (one: Territory, all: readonly Territory[]) => `${one} borders ${and(all)}.`,
  classicBoard:
    'That is the classic board. The board on your table decides, and may use other names.',

  defenders: 'Defending armies',
  needed: (defenders: number, needed: number, chance: number) =>
    `Against ${number(defenders)}, it takes ${armies(needed)} for an ${percent(chance, 0)} chance.`,
  alsoNeeded: (needs: readonly { chance: number; needed: number }[]) =>
    `It takes ${and(needs.map(({ chance, needed }) => `${number(needed)} for ${percent(chance, 0)}`))}. That counts the army that stays behind.`,
};
