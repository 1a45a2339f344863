import type { Tool } from '../../rulebook/ruling.js';
import { CARD_NAMES, placeName } from './names.js';
import { counted, number, quoted } from './wording.js';
import type { Card } from '../../rules/cards.js';
import { type Continent, CONTINENTS } from '../../rules/map.js';

export const ordinal = (place: number) => `${number(place)}º`;
export const territoryCount = (count: number) => counted(count, 'territorio', 'territori');

/** What stands where a tool's answer will be. */
export const TOOL_PROMPTS: Readonly<Record<Tool, string>> = {
  'attack-dice': 'Quante armate ci sono sul tuo territorio?',
  'defense-dice': 'Quante armate ci sono sul territorio?',
  continent: 'Quale territorio cerchi?',
  'starting-armies': 'In quanti giocate?',
  reinforcements: 'Quanti territori hai?',
  'set-value': 'Di quale tris si tratta?',
  'card-set': 'Quali carte hai?',
  borders: 'Di quali due territori parli?',
  'armies-needed': 'Quante armate ci sono in difesa?',
};

/** The small tools on rulings whose answer is a number. */
export const toolText = {
  answer: 'Risposta',
  confirm: 'Sì, esatto',
  outOfRange: (typed: number | string, least: number, most: number) =>
    `${quoted(typed)} non va bene. Inserisci un numero intero da ${least} a ${number(most)}.`,

  armies: 'Armate sul territorio',
  staysBehind: 'resta indietro',
  players: 'Giocatori',

  territories: 'Territori in tutto',
  continents: 'Continenti tutti tuoi',
  continent: (name: Continent) => `${placeName(name)}\u00a0+${CONTINENTS[name].armies}`,

  set: 'Numero del tris',

  cards: 'Le tue carte',
  addCard: (card: Card) => `Aggiungi un ${CARD_NAMES[card].toLowerCase()}`,
  removeCard: (card: Card) => `Togli un ${CARD_NAMES[card].toLowerCase()}`,

  from: 'Un territorio',
  to: 'Un altro',
  choose: 'Scegli…',
  territory: 'Territorio',

  defenders: (at: number) => (at === 0 ? 'Armate in difesa' : `Sul territorio ${at + 1}`),
};
