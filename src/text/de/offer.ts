import type { Given } from '../../rulebook/given.js';
import type { Tool } from '../../rulebook/ruling.js';
import { CARD_NAMES, placeName } from './names.js';
import { and, armies, plural } from './wording.js';
import { rulesOf } from '../../rules/box.js';
import { type Edition } from '../../rules/edition.js';
import { ordinal, territoryCount, TOOL_PROMPTS } from './tools.js';

interface Offer {
  readonly question: string;
  /** A yes is enough for a figure. Otherwise the question asks for what is missing. */
  readonly isWhole: boolean;
}

/** Puts what was picked out of a text to the reader, as a sentence. */
export function askAbout(tool: Tool, given: Given, { box }: Edition): Offer {
  const { players, territories, continents = [], set, cards, places = [], defenders = [] } = given;
  const isFixed = 'fixed' in rulesOf(box).sets;
  const hand = cards && and(cards.map((it) => CARD_NAMES[it]));
  const traded = isFixed ? hand : set && `den ${ordinal(Number(set))} Kartensatz des Spiels`;
  const whole =
    continents.length > 0
      ? `darunter ${and(continents.map((it) => `ganz ${placeName(it)}`))}`
      : 'aber keinen ganzen Kontinent';
  if (tool === 'reinforcements' && !territories) {
    return {
      question: `Du hast ${and(continents.map(placeName))} genannt. Wie viele Gebiete hast du insgesamt?`,
      isWhole: false,
    };
  }
  const questions: Partial<Record<Tool, string | 0 | undefined>> = {
    reinforcements: `Hast du insgesamt ${territoryCount(Number(territories))}, ${whole}${traded ? `, und tauschst du ${traded} ein` : ''}?`,
    'starting-armies': `Seid ihr insgesamt ${players} Spieler?`,
    'set-value': traded && `Tauschst du ${traded} ein?`,
    'card-set': hand && `Hast du ${hand} auf der Hand?`,
    borders: `Geht es um ${plural(places.length, 'das Gebiet', 'die Gebiete')} ${and(places.map(placeName))}?`,
    'armies-needed': `Greifst du ${defenders.map((it) => armies(Number(it))).join(' und dann ')} an?`,
  };
  const question = questions[tool];
  return question ? { question, isWhole: true } : { question: TOOL_PROMPTS[tool], isWhole: false };
}
