import type { Given } from '../../rulebook/given.js';
import type { Tool } from '../../rulebook/ruling.js';
import { and, armies } from './wording.js';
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
  const traded = isFixed
    ? cards && and(cards)
    : set && `the ${ordinal(Number(set))} set of the game`;
  const whole = continents.length > 0 ? `the whole of ${and(continents)}` : 'no whole continent';
  if (tool === 'reinforcements' && !territories) {
    return {
      question: `You named ${and(continents)}. How many territories do you hold in all?`,
      isWhole: false,
    };
  }
  const questions: Partial<Record<Tool, string | 0 | undefined>> = {
    reinforcements: `Do you hold ${territoryCount(Number(territories))} in all, with ${whole}${traded ? `, and trade ${traded}` : ''}?`,
    'starting-armies': `Are there ${players} players in all?`,
    'set-value': traded && `Are you trading ${traded}?`,
    'card-set': cards && `Are your cards ${and(cards)}?`,
    borders: `Are you asking about ${and(places)}?`,
    'armies-needed': `Are you attacking ${defenders.map((it) => armies(Number(it))).join(', then ')}?`,
  };
  const question = questions[tool];
  return question ? { question, isWhole: true } : { question: TOOL_PROMPTS[tool], isWhole: false };
}
