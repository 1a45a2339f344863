import { armiesForRoute, GOOD_CHANCE } from '../odds/armies-needed.js';
import { routeOf } from '../odds/route-odds.js';
import { BOX_TEXT } from '../rulebook/boxes.js';
import type { Given } from '../rulebook/given.js';
import type { Tool } from '../rulebook/ruling.js';
import { and, armies, capitalized, number, percent } from '../rulebook/wording.js';
import { isCount } from '../rules/armies.js';
import { BASE_BOX, type BoxId, type Edition, riskBoxes, rulesOf } from '../rules/box.js';
import { canBeHeld, CARDS_IN_SET, fixedValue, risingValue, setIn } from '../rules/cards.js';
import { checkPlan } from '../rules/check.js';
import { areNeighbors, neighborsOf, TERRITORIES, type Territory } from '../rules/map.js';
import { mostTerritoriesWith, reinforcements, territoriesIn } from '../rules/reinforcements.js';
import { type Entered, numberOrText } from '../rules/typed.js';
import { WANTED_CHANCES } from './odds.js';
import { ordinal, territoryCount, toolText as text } from './tools.js';
import { explain } from './violations.js';

/** A tool's result. It has no `answer` until all that it needs is known and allowed. */
export interface Worked {
  /** It names one number of armies at most: the result. */
  readonly answer?: string;
  readonly armies?: number;
  readonly sum?: string;
  readonly note?: string;
  /** What was entered, in words. */
  readonly asked?: string;
  readonly problem?: string;
}

/** More than a game could ever hold. */
export const MOST_SETS = 1000;

const TOOLS: Readonly<Record<Tool, (given: Given, edition: Edition) => Worked>> = {
  'starting-armies': startingArmies,
  reinforcements: holdings,
  'set-value': setValue,
  'card-set': cardSet,
  borders,
  'armies-needed': armiesToAttack,
};

export function workOut(tool: Tool, given: Given, edition: Edition): Worked {
  const read = (count: Entered = '') => numberOrText(String(count));
  const counts = {
    players: read(given.players),
    territories: read(given.territories),
    set: read(given.set),
    defenders: given.defenders?.map(read),
  };
  return TOOLS[tool]({ ...given, ...counts }, edition);
}

/** For a message: what was entered, and what came of it. */
export function summaryOfWork({ asked, answer, armies: count }: Worked): string | undefined {
  return count === undefined ? answer : `${capitalized(asked ?? '')}: ${armies(count)}.`;
}

function startingArmies({ players = '' }: Given, { box }: Edition): Worked {
  const { least, most } = rulesOf(box).players;
  if (!isWithin(players, least, most)) return refusal(players, least, most);
  const each = (it: BoxId | null) => rulesOf(it).startingArmies[players];
  const margins = (box ? [] : riskBoxes())
    .filter((it) => each(it) !== each(box))
    .map(
      (it) =>
        `In ${BOX_TEXT[it].called}, ${each(it) ? `it is ${each(it)}` : 'so many cannot play'}.`,
    );
  return {
    answer: `With ${players} players, each starts with ${armies(each(box) ?? 0)}.`,
    armies: each(box),
    note: margins.join(' '),
    asked: `starting armies for ${players} players`,
  };
}

function holdings(given: Given, edition: Edition): Worked {
  const set = given.set === '' && !given.cards?.length ? null : setValue(given, edition);
  if (set && set.armies === undefined) return { problem: set.problem ?? set.answer };
  const worked = newArmies(given, [set?.armies ?? []].flat(), edition);
  const parts = [territoryCount(Number(given.territories)), ...(given.continents ?? [])];
  return { ...worked, note: set?.note, asked: and([...parts, set?.asked ?? []].flat()) };
}

/** A turn's armies, with those that come `fromCards`. */
export function newArmies(given: Given, fromCards: readonly number[], { box }: Edition): Worked {
  const { continents = [] } = given;
  const held = numberOrText(String(given.territories ?? ''));
  if (!isWithin(held, 1, TERRITORIES.length)) return refusal(held, 1, TERRITORIES.length);
  if (held < territoriesIn(continents)) {
    return { problem: text.tooFewFor(continents, territoriesIn(continents)) };
  }
  if (held > mostTerritoriesWith(continents)) return { problem: text.tooManyFor(held, continents) };

  const { forTerritories, forContinents } = reinforcements(held, continents, rulesOf(box));
  const parts = [forTerritories, ...forContinents, ...fromCards];
  const total = parts.reduce((sum, part) => sum + part);
  const sum = parts.length > 1 ? parts.join(' + ') : undefined;
  return { answer: text.youGet(total), armies: total, sum };
}

function setValue({ set = '', cards = [] }: Given, edition: Edition): Worked {
  const rules = rulesOf(edition.box);
  if ('fixed' in rules.sets) {
    const value = fixedValue(cards, rules);
    if (!value || !canBeHeld(cards)) return cardSet({ cards }, edition);
    const three = and(setIn(cards, rules)?.cards ?? []);
    return {
      answer: `${capitalized(three)} are worth ${armies(value)}.`,
      armies: value,
      asked: `a set of ${three}`,
    };
  }
  if (!isWithin(set, 1, MOST_SETS)) return refusal(set, 1, MOST_SETS);
  const own = risingValue(set, rules);
  const value = own ?? risingValue(set, rulesOf(BASE_BOX)) ?? 0;
  return {
    answer: `${own ? 'The' : 'By the 1993 rule, the'} ${ordinal(set)} set is worth ${armies(value)}.`,
    armies: value,
    note: own ? undefined : text.trackDecides,
    asked: `the ${ordinal(set)} set`,
  };
}

function cardSet({ cards = [] }: Given, { box }: Edition): Worked {
  if (!canBeHeld(cards)) return { problem: text.threeWilds };
  if (cards.length === 0) return {};
  const asked = `is ${and(cards.map((card) => `1 ${card}`))} a set`;
  if (cards.length < CARDS_IN_SET) return { answer: text.tooFewCards(cards.length), asked };

  const rules = rulesOf(box);
  const set = setIn(cards, rules);
  const named = and(set?.cards ?? cards);
  if (set?.kind === 'wild-and-any' && rules.wildGoesWith === 'unclear') {
    return { answer: `It is unclear whether ${named} make a set.`, note: text.wildIn1993, asked };
  }
  const value = fixedValue(cards, rules);
  return {
    answer: `${capitalized(named)} ${set ? 'make' : 'do not make'} a set.`,
    note: value ? `It is worth ${armies(value)}.` : undefined,
    asked,
  };
}

function borders({ places: [one, other] = [], called }: Given): Worked {
  if (!one) return {};
  const typed = (it: Territory) => called?.[it] ?? it;
  const both = (it: Territory) => (called?.[it] ? `${typed(it)}, here called ${it},` : it);
  const neighbors = `borders ${and(neighborsOf(one))}.`;
  if (!other || other === one) {
    return {
      answer: `${both(one)} ${neighbors}`,
      note: text.classicBoard,
      asked: `what does ${typed(one)} border`,
    };
  }
  return {
    answer: `${both(one)} and ${both(other)} are ${areNeighbors(one, other) ? '' : 'not '}neighbors.`,
    note: `${one} ${neighbors} ${text.classicBoard}`,
    asked: `does ${typed(one)} border ${typed(other)}`,
  };
}

function armiesToAttack({ defenders = [] }: Given, { variant }: Edition): Worked {
  const [defender = '', ...onward] = defenders;
  if (defender === '') return {};
  const plan = checkPlan({ attacker: 2, defender, onward, variant });
  if (!plan.ok) return { problem: plan.violations.map(explain).join(' ') };
  const route = routeOf(plan);
  const needed = (chance: number) => armiesForRoute({ ...route, chance });
  const others = WANTED_CHANCES.filter((chance) => chance !== GOOD_CHANCE);
  const against = route.defenders.map(number).join(', then ');
  const count = needed(GOOD_CHANCE);
  return {
    answer: `It takes ${armies(count)} for an ${percent(GOOD_CHANCE, 0)} chance.`,
    armies: count,
    note: `It takes ${and(others.map((chance) => `${number(needed(chance))} for ${percent(chance, 0)}`))}. That counts the army that stays behind.`,
    asked: `armies needed to take ${against}`,
  };
}

function isWithin(count: unknown, least: number, most: number): count is number {
  return isCount(count) && count >= least && count <= most;
}

/** An empty field is only not filled in yet. */
function refusal(typed: Entered, least: number, most: number): Worked {
  return typed === '' ? {} : { problem: text.outOfRange(typed, least, most) };
}
