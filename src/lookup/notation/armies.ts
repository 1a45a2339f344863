import { SIDES, bySide, opponentOf, type BySide, type Side } from '../../rules/side.js';
import type { ArmyCounts } from '../reading.js';
import { clausesOf, facesOf, listsOf, type List } from './lists.js';
import { isPerson, nameOf, sideOf, withOpponents, type Cast } from './sides.js';
import {
  followsPause,
  has,
  is,
  isA,
  isNumeric,
  isPossessive,
  isQuantity,
  isVerb,
  namesSide,
  says,
  valueOf,
  type Token,
  type Tokens,
} from './tokens.js';

/** A number outside both throws, with the words as far as the quantity on either side. */
interface Count {
  readonly token: Token;
  readonly lead: Tokens;
  readonly after: Tokens;
  /** The sides whose throws come just before and just after it. */
  readonly trails: Side | undefined;
  readonly leads: Side | undefined;
}

/** The army counts typed beside two throws. One that is in any doubt goes unchecked. */
export function armiesBeside(throws: BySide<List>, tokens: Tokens, cast: Cast): ArmyCounts {
  const counts = countsIn(throws, tokens);
  const sides = sidesOf(counts, throws, withOpponents(new Map([...cast, ...rollersOf(throws)])));
  const checked = bySide((side) => {
    const [count, rival] = counts.filter((_, at) => sides[at] === side);
    return count && !rival && isAllArmies(count, throws[side]) ? count : null;
  });
  const unchecked = counts.filter((it) => it !== checked.attacker && it !== checked.defender);
  return {
    armies: bySide((side) => checked[side] && valueOf(checked[side].token)),
    unchecked: unchecked.map(({ token }) => valueOf(token)),
  };
}

function countsIn(throws: BySide<List>, tokens: Tokens): Count[] {
  const thrown = new Map(
    SIDES.flatMap((side) => throws[side].numbers.map((it) => [it.place, side] as const)),
  );
  const lists = listsOf(tokens, (it) => isNumeric(it) && !thrown.has(it.place));
  const alone = new Set(lists.flatMap(({ numbers }) => (numbers.length === 1 ? numbers : [])));
  const quantities = [...tokens.entries()].filter(([, token]) => isQuantity(token));
  const counts = quantities.flatMap(([at, token], nth) => {
    const isBare = isA(token, 'number') && alone.has(token) && !token.gap.includes('#');
    if (!isBare && !isA(token, 'armies')) return [];
    const [[start = -1, previous] = [], [end, next] = []] = [
      quantities[nth - 1],
      quantities[nth + 1],
    ];
    const lead = tokens.slice(start + 1, at).filter((it) => !is(it, 'only just'));
    const [trails, leads] = [previous, next].map((it) => it && thrown.get(it.place));
    return { token, lead, after: tokens.slice(at + 1, end), trails, leads };
  });
  // The "3v2" of "3v2: 6 4 1 vs 6 2" counts dice.
  const dice = SIDES.map((side) => facesOf(throws[side].numbers).length);
  const countsDice = counts.map(({ token }) => valueOf(token)).join() === dice.join();
  return countsDice && !counts.some(saysArmies) ? [] : counts;
}

/** Whoever rolled for a side is on it. */
function rollersOf(throws: BySide<List>): (readonly [string, Side])[] {
  return SIDES.flatMap((side) => {
    const { lead, numbers } = throws[side];
    if (numbers.slice(0, 1).some(followsPause) && !has(lead, 'rolled')) return [];
    const people = clausesOf(lead)
      .findLast((words) => words.some(isPerson))
      ?.filter(isPerson);
    const roller = people?.find(namesSide) ?? people?.[0];
    return roller ? [[nameOf(roller), side] as const] : [];
  });
}

function sidesOf(counts: readonly Count[], throws: BySide<List>, cast: Cast): (Side | undefined)[] {
  // Up to 3 may be a number of dice.
  const areArmies = counts.map((count) => saysArmies(count) || valueOf(count.token) > 3);
  const named = counts.map((count) => sideNamedFor(count, cast));
  const [one, other, third] = counts;
  if (
    one &&
    other &&
    !third &&
    !one.leads &&
    has(one.after, 'versus') &&
    areArmies.includes(true)
  ) {
    // Where the defender's dice come first, "10 vs 7" may follow them or the custom.
    const starts = bySide((side) => throws[side].numbers[0]?.place ?? 0);
    const custom = starts.attacker <= starts.defender ? 'attacker' : undefined;
    const first = named[0] ?? (named[1] ? opponentOf(named[1]) : custom);
    return first ? [first, opponentOf(first)] : [];
  }
  return counts.map((count, at) =>
    areArmies[at] ? (named[at] ?? sideBeside(count, throws, !other)) : undefined,
  );
}

/** "He has 5", "attacks 3 armies", "2 defenders". */
function sideNamedFor({ token, lead, after }: Count, cast: Cast): Side | undefined {
  if (lead.some(({ text }) => /^(los[et]|mov|remov)/.test(text))) return undefined;
  const verb = lead.findLast((it) => !isA(it, 'article'));
  if (is(verb, 'attacks attacking attacked invades hits') && token.gap === ' ') return 'defender';
  const tail = after
    .slice(0, 1)
    .filter((it) => it.kind === 'role' && it.form !== 'noun' && it.gap === ' ');
  return sideOf({ lead, numbers: [token], tail }, cast);
}

/** The throw that a count with no owner leads into or, as in "6 5 (3 armies) vs 4", trails. */
function sideBeside(count: Count, throws: BySide<List>, isOnlyCount: boolean): Side | undefined {
  const { token, lead, after, trails, leads } = count;
  if (!isA(token, 'count') || has(lead, 'role', 'player', 'owned')) return undefined;
  const isAttached =
    lead.every((it) => is(it, 'with from')) && ![...lead, token].some(followsPause);
  if (!trails || !isAttached) return has(after, 'versus') ? undefined : leads;
  // One count after both throws, as in "6 5 vs 4 3 with 2 armies", may be either side's.
  return leads || !isOnlyCount || throws[trails].lead.some(namesSide) ? trails : undefined;
}

function saysArmies({ token, lead }: Count): boolean {
  return (
    isA(token, 'count') ||
    isA(lead.at(-1), 'armies', 'owned') ||
    is(lead.at(-1), 'had') ||
    isPossessive(lead.at(-1))
  );
}

/** Not what was left after the roll, nor the three sent in by "I attack with 3 armies". */
function isAllArmies({ token, lead, after }: Count, { numbers }: List): boolean {
  const nearby = [...lead.slice(-3), ...after.slice(0, 1)];
  const followsRoll = numbers.every(({ place }) => place < token.place);
  if (followsRoll && says(nearby, 'now left remain remaining leaving leaves off')) return false;
  const isSent =
    (is(lead.at(-1), 'with') && lead.slice(-3).some(isVerb)) || after[0]?.text.endsWith('ers');
  return !isSent || valueOf(token) !== facesOf(numbers).length;
}
