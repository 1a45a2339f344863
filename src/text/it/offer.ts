import type { Given } from '../../rulebook/given.js';
import type { Tool } from '../../rulebook/ruling.js';
import { CARD_NAMES, placeName } from './names.js';
import { and, armies } from './wording.js';
import { rulesOf } from '../../rules/box.js';
import { type Edition } from '../../rules/edition.js';
import { ordinal, territoryCount, TOOL_PROMPTS } from './tools.js';

interface Offer {
  readonly question: string;
  /** A yes is enough for a figure. Otherwise the question asks for what is missing. */
  readonly isWhole: boolean;
}

/** The article goes by the sound: "il 3º", but "l’8º" and "l’11º". */
const theNth = (nth: number) => `${/^(8|11$)/.test(String(nth)) ? 'l’' : 'il '}${ordinal(nth)}`;

/** Puts what was picked out of a text to the reader, as a sentence. */
export function askAbout(tool: Tool, given: Given, { box }: Edition): Offer {
  const { players, territories, continents = [], set, cards, places = [], defenders = [] } = given;
  const isFixed = 'fixed' in rulesOf(box).sets;
  const hand = cards && and(cards.map((card) => CARD_NAMES[card].toLowerCase()));
  const traded = isFixed ? hand : set && `${theNth(Number(set))} tris della partita`;
  const named = and(continents.map(placeName));
  const whole = continents.length > 0 ? `con ${named} al completo` : 'senza continenti completi';
  if (tool === 'reinforcements' && !territories) {
    return {
      question: `Hai nominato ${named}. Quanti territori hai in tutto?`,
      isWhole: false,
    };
  }
  const questions: Partial<Record<Tool, string | 0 | undefined>> = {
    reinforcements: `Hai in tutto ${territoryCount(Number(territories))}, ${whole}${traded ? `, e giochi ${traded}` : ''}?`,
    'starting-armies': `Giocate in ${players} in tutto?`,
    'set-value': traded && `Stai giocando ${traded}?`,
    'card-set': hand && `Hai in mano ${hand}?`,
    borders: `Ti riferisci a ${and(places.map(placeName))}?`,
    'armies-needed': `Stai attaccando ${defenders.map((it) => armies(Number(it))).join(', poi ')}?`,
  };
  const question = questions[tool];
  return question ? { question, isWhole: true } : { question: TOOL_PROMPTS[tool], isWhole: false };
}
