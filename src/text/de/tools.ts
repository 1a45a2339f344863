import type { Tool } from '../../rulebook/ruling.js';
import { CARD_NAMES, placeName } from './names.js';
import { counted, number, quoted } from './wording.js';
import type { Card } from '../../rules/cards.js';
import { type Continent, CONTINENTS } from '../../rules/map.js';

export const ordinal = (place: number) => `${number(place)}.`;
/** In the nominative or the accusative. */
export const territoryCount = (count: number) => counted(count, 'Gebiet', 'Gebiete');

/** What stands where a tool's answer will be. */
export const TOOL_PROMPTS: Readonly<Record<Tool, string>> = {
  'attack-dice': 'Wie viele Einheiten stehen in deinem Gebiet?',
  'defense-dice': 'Wie viele Einheiten stehen in dem Gebiet?',
  continent: 'Welches Gebiet suchst du?',
  'starting-armies': 'Wie viele spielen mit?',
  reinforcements: 'Wie viele Gebiete hast du?',
  'set-value': 'Welcher Kartensatz ist es?',
  'card-set': 'Welche Karten hast du?',
  borders: 'Welche zwei Gebiete meinst du?',
  'armies-needed': 'Wie viele Einheiten verteidigen?',
};

/** The small tools on rulings whose answer is a number. */
export const toolText = {
  answer: 'Antwort',
  confirm: 'Ja, genau',
  outOfRange: (typed: number | string, least: number, most: number) =>
    `${quoted(typed)} geht nicht. Gib eine ganze Zahl von ${least} bis ${number(most)} ein.`,

  armies: 'Einheiten im Gebiet',
  staysBehind: 'bleibt zurück',
  players: 'Spieler',

  territories: 'Gebiete insgesamt',
  continents: 'Kontinente, die dir ganz gehören',
  continent: (name: Continent) => `${placeName(name)} +${CONTINENTS[name].armies}`,

  set: 'Wievielter Satz im Spiel',

  cards: 'Deine Karten',
  addCard: (card: Card) => `${CARD_NAMES[card]} hinzufügen`,
  removeCard: (card: Card) => `${CARD_NAMES[card]} entfernen`,

  from: 'Ein Gebiet',
  to: 'Ein anderes',
  choose: 'Wählen…',
  territory: 'Gebiet',

  defenders: (at: number) => (at === 0 ? 'Verteidiger' : `In Gebiet ${at + 1}`),
};
