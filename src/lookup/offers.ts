// Guesses for text that matches no form of the grammar. The reader must confirm each one.
import type { Given } from '../rulebook/given.js';
import type { Tool } from '../rulebook/ruling.js';
import { CARDS_IN_SET } from '../rules/cards.js';
import { territoriesIn } from '../rules/reinforcements.js';
import type { Piece } from './grammar/parse.js';
import type { FightReading } from './reading.js';

type Numbers = readonly number[];

const UNCOUNTED = { attacker: null, defender: null };

const CORRECTS = /^(no|nope|sorry|w?h?oops|wait|meant?|actually|rather|correction|scratch|nvm|\*)$/;
const LIMITS = /^(stop|stopping|until|retreat|quit|till|bail|keep|pull|pulling|call)$/;
const ROLLS = /^(roll|rolls|rolled|threw|throw|throws|got|die|dice)$/;
const ROLES = /^(attack|invad|defen|block)/;
const HOLDS = /^(have|ive|hold|own|control|got)$/;
const HOW_MANY = /^(many|much|what|armies|troops|reinforcements)$/;
const AGAINST = /^(against|vs?|versus|his|her|their|hes|attacking|attacks|into)$/;
const ALIKE = /^(both|each|apiece|same|matched)$/;

/** The most pieces that may lie between a word such as "sorry" and the number that it corrects. */
const REACH = 4;

export function says(pieces: readonly Piece[], words: RegExp): boolean {
  return pieces.some(({ word = '' }) => words.test(word));
}

/**
 * The groups of numbers that `read` finds. A group soon after "sorry" replaces the end of the
 * previous group, and one after "not" is left out.
 */
function pickOut(pieces: readonly Piece[], read: (piece: Piece) => Numbers | number | undefined) {
  const groups: Numbers[] = [];
  let lastAt = -Infinity;
  for (const [at, piece] of pieces.entries()) {
    const found = [read(piece) ?? []].flat();
    if (found.length === 0 || pieces[at - 1]?.word === 'not') continue;
    const corrected =
      says(pieces.slice(Math.max(lastAt, at - REACH, 0), at), CORRECTS) && groups.pop();
    groups.push([...(corrected || []).slice(0, -found.length), ...found]);
    lastAt = at;
  }
  return groups;
}

const countIn = ({ count, armies, faces }: Piece) => faces ?? count ?? armies;

/** The fights that a text's numbers may mean, likeliest first, with either side as attacker. */
export function fightsIn(pieces: readonly Piece[]): FightReading[] {
  // No side rolls more than three dice, so a longer group must begin with some other number.
  const found = pickOut(pieces, ({ faces }) => faces).map((faces) => faces.slice(-3));
  const groups =
    found.length === 1 && says(pieces, ALIKE) ? [...found, ...found.map((it) => [...it])] : found;
  const lists = groups.filter((faces) => faces.length > 1).length;
  const hasArmies = pieces.some(({ count, armies }) => (count ?? armies) !== undefined);
  const role = pieces.find(({ word = '' }) => ROLES.test(word))?.word ?? '';
  const isTurned = /^(defen|block)/.test(role);

  const rolls = rollsFrom(groups, isTurned);
  const battles = battlesFrom(pieces, isTurned);
  const isRoll = lists + Number(says(pieces, ROLLS)) + Number(!hasArmies) >= 2;
  const [likely, other] = isRoll && rolls.length > 0 ? [rolls, battles] : [battles, rolls];
  return [...likely, ...other, ...diceFrom(pieces, isTurned)];
}

function bothWays<T>(one: T, other: T, isTurned: boolean) {
  const ways = [
    { attacker: one, defender: other },
    { attacker: other, defender: one },
  ];
  return isTurned ? ways.reverse() : ways;
}

/** Reads two groups as a roll. If there are more, it takes the two with the most dice. */
function rollsFrom(groups: readonly Numbers[], isTurned: boolean): FightReading[] {
  const longest = groups.toSorted((one, other) => other.length - one.length).slice(0, 2);
  const [one, other] = groups.filter((it) => longest.includes(it));
  if (!one || !other) return [];
  // Three dice are likelier the attacker's.
  const isSecondLikelier =
    Math.max(one.length, other.length) > 2 ? other.length > one.length : isTurned;
  return bothWays(one, other, isSecondLikelier).map((dice) => ({
    kind: 'roll',
    ...dice,
    armies: UNCOUNTED,
  }));
}

function battlesFrom(pieces: readonly Piece[], isTurned: boolean): FightReading[] {
  const countsIn = (part: readonly Piece[]) => pickOut(part, countIn).flat();
  const limitAt = pieces.findIndex(({ word = '' }) => LIMITS.test(word));
  const counts = countsIn(limitAt < 0 ? pieces : pieces.slice(0, limitAt));
  const [stopAt] = limitAt < 0 ? [] : countsIn(pieces.slice(limitAt));

  const attacker = Math.max(...counts);
  const defenders = counts.toSpliced(counts.indexOf(attacker), 1);
  const isRoute = defenders.length > 1;
  // More than two small numbers are dice.
  if (defenders.length === 0 || (isRoute && attacker <= 6)) return [];

  const defender = Math.max(...defenders);
  const isLargerFirst = counts.indexOf(attacker) <= counts.indexOf(defender);
  const battles = bothWays(attacker, defender, isLargerFirst === isTurned).map(
    (armies): FightReading => ({ kind: 'battle', ...armies, ...(stopAt && { stopAt }) }),
  );
  return isRoute ? [{ kind: 'route', attacker, defenders }, ...battles] : battles;
}

function diceFrom(pieces: readonly Piece[], isTurned: boolean): FightReading[] {
  // In "three dice against his two", only one number says what it counts.
  const numbers = pickOut(pieces, ({ dice, faces }) => dice ?? faces).flat();
  const counted = pickOut(pieces, ({ dice }) => dice).flat();
  const isPair = counted.length === 1 && numbers.length === 2 && Math.max(...numbers) <= 3;
  const [one, other = says(pieces, ALIKE) ? one : undefined] = isPair ? numbers : counted;
  return one && other ? bothWays(one, other, isTurned).map((it) => ({ kind: 'dice', ...it })) : [];
}

/** The inputs for a tool that can be picked out of a text; `null` if there are none. */
export function givenIn(pieces: readonly Piece[], tool: Tool): Given | null {
  const given = Object.entries(PICKS[tool](pieces)).filter(
    ([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0),
  );
  return given.length > 0 ? Object.fromEntries(given) : null;
}

const PICKS: Readonly<Record<Tool, (pieces: readonly Piece[]) => Given>> = {
  'attack-dice': ownArmiesIn,
  'defense-dice': ownArmiesIn,
  continent: (pieces) => ({ places: pieces.flatMap(({ place }) => place ?? []).slice(0, 1) }),
  reinforcements(pieces) {
    const continents = [...new Set(pieces.flatMap(({ continent }) => continent ?? []))];
    const [territories] = pickOut(pieces, ({ territories: inAll, further }) =>
      further === undefined ? inAll : further + territoriesIn(continents),
    ).flat();
    const [set] = territories ? pickOut(pieces, (it) => it.set).flat() : [];
    // Count continents only with territories, or if the reader holds them and asks how many.
    const isSum = territories !== undefined || (says(pieces, HOLDS) && says(pieces, HOW_MANY));
    return { territories, continents: isSum ? continents : undefined, set };
  },
  'set-value': (pieces) => ({
    set: pickOut(pieces, (it) => it.set)
      .flat()
      .at(-1),
    cards: handIn(pieces),
  }),
  'card-set': (pieces) => ({ cards: handIn(pieces) }),
  'starting-armies': (pieces) => ({ players: pickOut(pieces, (it) => it.players).flat()[0] }),
  borders: (pieces) => ({
    places: [...new Set(pieces.flatMap(({ place }) => place ?? []))].slice(-2),
  }),
  'armies-needed': (pieces) => ({
    defenders: pickOut(pieces, countIn).flat(),
  }),
};

/** Fewer than three cards are probably mentioned in passing, and are not a hand. */
function handIn(pieces: readonly Piece[]) {
  const cards = pieces.flatMap((it) => it.cards ?? []);
  return cards.length >= CARDS_IN_SET ? cards : undefined;
}

/** The one count of armies in a text, unless it is the other side's. */
function ownArmiesIn(pieces: readonly Piece[]): Given {
  const [counted, another] = pieces.filter(({ armies }) => armies);
  if (!counted || another) return {};
  const at = pieces.indexOf(counted);
  return says(pieces.slice(Math.max(0, at - 3), at), AGAINST) ? {} : { armies: counted.armies };
}
