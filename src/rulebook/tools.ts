// The small tools on rulings whose answer is a number. Their words are in `text/en/results.ts`.
import { armiesForRoute, GOOD_CHANCE, WANTED_CHANCES } from '../odds/armies-needed.js';
import { routeOf } from '../odds/route-odds.js';
import { diceAllowed, isCount } from '../rules/armies.js';
import { BASE_BOX, rulesOf } from '../rules/box.js';
import { type BoxId, type Edition, riskBoxes } from '../rules/edition.js';
import {
  canBeHeld,
  type Card,
  CARDS_IN_SET,
  fixedValue,
  risingValue,
  setIn,
} from '../rules/cards.js';
import { checkPlan, MOST_BATTLE_ARMIES } from '../rules/check.js';
import { type Continent, continentOf, TERRITORIES, type Territory } from '../rules/map.js';
import { type Board, neighborsOf } from '../rules/borders.js';
import { mostTerritoriesWith, reinforcements, territoriesIn } from '../rules/reinforcements.js';
import { bySide, type BySide, type Side } from '../rules/side.js';
import { type Entered, numberOrText } from '../rules/typed.js';
import { VARIANTS } from '../rules/variant.js';
import type { Violation } from '../rules/violation.js';
import type { Given } from './given.js';
import type { Tool } from './ruling.js';

/** More than a game could ever hold. */
export const MOST_SETS = 1000;

export interface SetValue {
  readonly kind: 'set-value';
  /** The box's games with missions or teams pay by the symbols instead. */
  readonly isStandardOnly?: boolean;
  readonly armies: number;
  /** Which set of the game this is, counting from 1, or the set's cards where values are fixed. */
  readonly set: number | readonly Card[];
  /** The box's booklet does not print this value, so the 1993 booklet's is used. */
  readonly isBorrowed: boolean;
}

export interface NewArmies {
  readonly kind: 'new-armies';
  readonly armies: number;
  readonly territories: number;
  readonly continents: readonly Continent[];
  readonly forTerritories: number;
  readonly forContinents: readonly number[];
  readonly forSets: readonly number[];
  /** For traded cards that show the player's own territories. */
  readonly forOwnCards: number;
  readonly traded?: SetValue;
}

/** A tool's answer, or the reason why it has none. */
export type ToolResult =
  | SetValue
  | NewArmies
  | {
      readonly kind: 'dice';
      readonly side: Side;
      readonly count: number;
      readonly dice: BySide<number>;
    }
  | {
      readonly kind: 'starting-armies';
      readonly armies: number;
      readonly players: number;
      /** With no box chosen, the boxes that differ. `armies` is unset if so many cannot play. */
      readonly others: readonly { readonly box: BoxId; readonly armies: number | undefined }[];
    }
  | {
      readonly kind: 'hand';
      readonly cards: readonly Card[];
      readonly isSet: boolean | 'unclear';
      readonly value: number | null;
    }
  | { readonly kind: 'continent'; readonly territory: Territory; readonly continent: Continent }
  | {
      readonly kind: 'borders';
      readonly territory: Territory;
      readonly other: Territory | undefined;
      readonly neighbors: readonly Territory[];
      readonly board: Board;
      readonly called: Given['called'];
    }
  | {
      readonly kind: 'armies-needed';
      readonly armies: number;
      readonly defenders: readonly number[];
      readonly others: readonly { readonly chance: number; readonly armies: number }[];
    }
  | { readonly kind: 'won' }
  | { readonly kind: 'not-filled' }
  | {
      readonly kind: 'out-of-range';
      readonly typed: Entered;
      readonly least: number;
      readonly most: number;
    }
  | {
      readonly kind: 'too-few-for';
      readonly continents: readonly Continent[];
      readonly needed: number;
    }
  | {
      readonly kind: 'too-many-for';
      readonly continents: readonly Continent[];
      readonly held: number;
    }
  | { readonly kind: 'three-wilds' }
  | { readonly kind: 'illegal'; readonly violations: readonly Violation[] };

const NOT_FILLED: ToolResult = { kind: 'not-filled' };

const TOOLS: Readonly<Record<Tool, (given: Given, edition: Edition) => ToolResult>> = {
  'attack-dice': (given, edition) => countDice('attacker', given, edition),
  'defense-dice': (given, edition) => countDice('defender', given, edition),
  'starting-armies': countStartingArmies,
  reinforcements: countHoldings,
  'set-value': valueSet,
  'card-set': judgeHand,
  continent: findContinent,
  borders: findBorders,
  'armies-needed': countArmiesNeeded,
};

export function workOut(tool: Tool, given: Given, edition: Edition): ToolResult {
  return TOOLS[tool](given, edition);
}

export function holdsWorld({ territories = '' }: Given): boolean {
  return numberOrText(String(territories)) === TERRITORIES.length;
}

/** A turn's reinforcements, including those that come from cards. */
export function countNewArmies(
  given: Given,
  fromCards: Pick<NewArmies, 'forSets' | 'forOwnCards'>,
  { box }: Edition,
): ToolResult {
  const { continents = [] } = given;
  const held = readCount(given.territories, 1, TERRITORIES.length);
  if (typeof held !== 'number') return held;
  if (holdsWorld(given)) return { kind: 'won' };
  const needed = territoriesIn(continents);
  if (held < needed) return { kind: 'too-few-for', continents, needed };
  if (held > mostTerritoriesWith(continents)) return { kind: 'too-many-for', continents, held };

  const parts = reinforcements(held, continents, rulesOf(box));
  const armies = [...parts.forContinents, ...fromCards.forSets, fromCards.forOwnCards].reduce(
    (sum, it) => sum + it,
    parts.forTerritories,
  );
  return { kind: 'new-armies', armies, territories: held, continents, ...parts, ...fromCards };
}

/** The value of a game's nth set, for a box whose set values rise. */
export function valueNthSet(nth: number, box: BoxId | null): SetValue {
  const own = risingValue(nth, rulesOf(box));
  const armies = own ?? risingValue(nth, rulesOf(BASE_BOX)) ?? 0;
  const isStandardOnly = rulesOf(box).missionSets !== null;
  return { kind: 'set-value', armies, set: nth, isBorrowed: own === null, isStandardOnly };
}

function countDice(side: Side, given: Given, { variant }: Edition): ToolResult {
  const count = readCount(given.armies, 1, MOST_BATTLE_ARMIES);
  if (typeof count !== 'number') return count;
  return {
    kind: 'dice',
    side,
    count,
    dice: bySide((it) => diceAllowed(it, count, VARIANTS[variant])),
  };
}

function countStartingArmies(given: Given, { box }: Edition): ToolResult {
  const { least, most } = rulesOf(box).players;
  const players = readCount(given.players, least, most);
  if (typeof players !== 'number') return players;
  const armies = rulesOf(box).startingArmies[players] ?? 0;
  const others = (box ? [] : riskBoxes())
    .map((it) => ({ box: it, armies: rulesOf(it).startingArmies[players] }))
    .filter((it) => it.armies !== armies);
  return { kind: 'starting-armies', armies, players, others };
}

function countHoldings(given: Given, edition: Edition): ToolResult {
  if (!given.set && !given.cards?.length) {
    return countNewArmies(given, { forSets: [], forOwnCards: 0 }, edition);
  }
  const traded = valueSet(given, edition);
  if (traded.kind !== 'set-value') return traded;
  const result = countNewArmies(given, { forSets: [traded.armies], forOwnCards: 0 }, edition);
  return result.kind === 'new-armies' ? { ...result, traded } : result;
}

function valueSet({ set, cards = [] }: Given, edition: Edition): ToolResult {
  const rules = rulesOf(edition.box);
  if ('rising' in rules.sets) {
    const nth = readCount(set, 1, MOST_SETS);
    return typeof nth === 'number' ? valueNthSet(nth, edition.box) : nth;
  }
  const armies = fixedValue(cards, rules);
  if (!armies || !canBeHeld(cards)) return judgeHand({ cards }, edition);
  return { kind: 'set-value', armies, set: setIn(cards, rules)?.cards ?? [], isBorrowed: false };
}

function judgeHand({ cards = [] }: Given, { box }: Edition): ToolResult {
  if (!canBeHeld(cards)) return { kind: 'three-wilds' };
  if (cards.length === 0) return NOT_FILLED;
  const rules = rulesOf(box);
  const set = cards.length < CARDS_IN_SET ? undefined : setIn(cards, rules);
  const isUnclear = set?.kind === 'wild-and-any' && rules.wildGoesWith === 'unclear';
  return {
    kind: 'hand',
    cards: set?.cards ?? cards,
    isSet: isUnclear ? 'unclear' : set !== undefined,
    value: fixedValue(cards, rules),
  };
}

function findContinent({ places: [territory] = [] }: Given): ToolResult {
  const continent = territory && continentOf(territory);
  return territory && continent ? { kind: 'continent', territory, continent } : NOT_FILLED;
}

function findBorders(
  { places: [territory, other] = [], called }: Given,
  { box }: Edition,
): ToolResult {
  if (!territory) return NOT_FILLED;
  const { board } = rulesOf(box);
  const neighbors = neighborsOf(territory, board);
  return {
    kind: 'borders',
    territory,
    other: other === territory ? undefined : other,
    neighbors,
    board,
    called,
  };
}

function countArmiesNeeded({ defenders = [] }: Given, { variant }: Edition): ToolResult {
  const [defender = '', ...onward] = defenders.map((it) => numberOrText(String(it)));
  if (defender === '') return NOT_FILLED;
  const plan = checkPlan({ attacker: 2, defender, onward, variant });
  if (!plan.ok) return { kind: 'illegal', violations: plan.violations };
  const route = routeOf(plan);
  const needed = (chance: number) => ({ chance, armies: armiesForRoute({ ...route, chance }) });
  return {
    kind: 'armies-needed',
    armies: needed(GOOD_CHANCE).armies,
    defenders: route.defenders,
    others: WANTED_CHANCES.filter((chance) => chance !== GOOD_CHANCE).map(needed),
  };
}

/** The count that was typed, or a `ToolResult` that says why it is not valid. */
function readCount(entered: Entered | undefined, least: number, most: number): number | ToolResult {
  const typed = numberOrText(String(entered ?? ''));
  if (isCount(typed) && typed >= least && typed <= most) return typed;
  return typed === '' ? NOT_FILLED : { kind: 'out-of-range', typed, least, most };
}
