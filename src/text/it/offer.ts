import type { Given } from '../../rulebook/given.js';
import type { Tool } from '../../rulebook/ruling.js';
import { listCards, thePlace } from './names.js';
import { and, armies, withArticle } from './wording.js';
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
  const hand = cards && listCards(cards);
  const traded = isFixed ? hand : set && `${withArticle(ordinal(Number(set)))} tris della partita`;
  const named = and(continents.map(thePlace));
  const whole = continents.length > 0 ? `con ${named} al completo` : 'senza continenti interi';
  if (tool === 'reinforcements' && !territories) {
    return {
      question: `Hai nominato ${named}. Quanti territori hai in tutto?`,
      isWhole: false,
    };
  }
  const questions: Partial<Record<Tool, string | 0 | undefined>> = {
    reinforcements: `Hai in tutto ${territoryCount(Number(territories))}, ${whole}${traded ? `, e giochi ${traded}` : ''}?`,
    'starting-armies': `In tutto siete ${players} giocatori?`,
    'set-value': traded && `Stai giocando ${traded}?`,
    'card-set': hand && `Hai in mano ${hand}?`,
    borders: `Intendi ${and(places.map(thePlace))}?`,
    'armies-needed': `Stai attaccando ${defenders.map((it) => armies(Number(it))).join(', poi ')}?`,
  };
  const question = questions[tool];
  return question ? { question, isWhole: true } : { question: TOOL_PROMPTS[tool], isWhole: false };
}
