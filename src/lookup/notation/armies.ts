import { bySide, opponentOf, type BySide, type Side } from '../../rules/side.js';
import type { ArmyCounts } from '../reading.js';
import { sideBeside, sideNamedFor, type ReadRoll } from './army-owners.js';
import { facesOf } from './faces.js';
import { runsOf, type NumberList } from './runs.js';
import { hasKind, isNumeric, isPossessive, isQuantity, type Token } from './token.js';

type Count = Extract<Token, { kind: 'number' | 'count' }>;

const HOLDS = /^(has|have|had|having|holds?|holding)$/;
const AFTERWARD = /^(now|left|remain|remaining|leaving|leaves|off)$/;

/** The army counts typed beside two throws. One that is in any doubt goes unchecked. */
export function armiesBeside(throws: BySide<NumberList>, tokens: readonly Token[]): ArmyCounts {
  const read = { throws, tokens };
  const counts = countsIn(read);
  const sides = sidesOf(counts, read);
  const checked = bySide((side) => {
    const [count, ...rivals] = counts.filter((_, at) => sides[at] === side);
    return count && rivals.length === 0 && isAllArmies(count, side, read) ? count : null;
  });
  return {
    armies: bySide((side) => checked[side]?.value ?? null),
    unchecked: counts
      .filter((count) => count !== checked.attacker && count !== checked.defender)
      .map(({ value }) => value),
  };
}

/** Counts of armies, and lone numbers that are in neither throw. */
function countsIn({ throws, tokens }: ReadRoll): Count[] {
  const thrown = [...throws.attacker.numbers, ...throws.defender.numbers].map(({ place }) => place);
  const alone = runsOf(
    tokens,
    (token) => isNumeric(token) && !thrown.includes(token.place),
  ).flatMap(({ numbers }) => (numbers.length === 1 ? numbers : []));
  const counts = tokens.filter((token): token is Count =>
    token.kind === 'count'
      ? token.unit === 'armies'
      : token.kind === 'number' && alone.includes(token) && !token.gap.includes('#'),
  );
  // The "3v2" of "3v2: 6 4 1 vs 6 2" counts dice.
  const dice = [throws.attacker, throws.defender].map(({ numbers }) => facesOf(numbers).length);
  const countsDice = counts.map(({ value }) => value).join() === dice.join();
  return countsDice && !counts.some((count) => saysArmies(count, tokens)) ? [] : counts;
}

function sidesOf(counts: readonly Count[], read: ReadRoll): (Side | undefined)[] {
  const areArmies = counts.map((count) => saysArmies(count, read.tokens) || !isSmall(count));
  if (isMatchup(counts, read.tokens) && areArmies.includes(true)) {
    const [one, other] = counts.map((count) => sideNamedFor(count, read));
    const first = one ?? (other ? opponentOf(other) : attackerIfFirst(read));
    return first ? [first, opponentOf(first)] : [];
  }
  return counts.map((count, at) =>
    areArmies[at] ? (sideNamedFor(count, read) ?? sideBeside(count, read)) : undefined,
  );
}

/** "10 vs 7". */
function isMatchup([one, other, ...more]: readonly Count[], tokens: readonly Token[]): boolean {
  if (!one || !other || more.length > 0) return false;
  const link = tokens.slice(tokens.indexOf(one) + 1, tokens.indexOf(other));
  return hasKind(link, 'versus') && !link.some(isQuantity);
}

/** Where the defender's dice come first, "10 vs 7" may follow them or the custom. */
function attackerIfFirst({ throws }: ReadRoll): Side | undefined {
  const starts = bySide((side) => throws[side].numbers[0]?.place ?? 0);
  return starts.attacker <= starts.defender ? 'attacker' : undefined;
}

function saysArmies(count: Count, tokens: readonly Token[]): boolean {
  const [previous] = wordsBefore(count, tokens);
  const isHeaded = previous?.kind === 'unit' && previous.unit === 'armies';
  return (
    count.kind === 'count' || isHeaded || isPossessive(previous) || HOLDS.test(previous?.text ?? '')
  );
}

/** Small enough to be a number of dice. */
function isSmall({ value }: Count): boolean {
  return value <= 3;
}

/** Not what was left after the roll, nor the three sent in by "I attack with 3 armies". */
function isAllArmies(count: Count, side: Side, { throws, tokens }: ReadRoll): boolean {
  const { numbers } = throws[side];
  const before = wordsBefore(count, tokens);
  const nearby = [...before.slice(0, 3), tokens[tokens.indexOf(count) + 1]];
  const followsRoll = numbers.every(({ place }) => place < count.place);
  if (followsRoll && nearby.some((token) => AFTERWARD.test(token?.text ?? ''))) return false;
  const isSent = before[0]?.text === 'with' && before.slice(1, 3).some(isRoleVerb);
  const countsPlayers = tokens[tokens.indexOf(count) + 1]?.text.endsWith('ers') ?? false;
  return !((isSent || countsPlayers) && count.value === facesOf(numbers).length);
}

function isRoleVerb(token: Token): boolean {
  return token.kind === 'role' && token.form === 'verb';
}

/** Nearest first. */
function wordsBefore(count: Count, tokens: readonly Token[]): Token[] {
  const before = tokens.slice(0, tokens.indexOf(count));
  return before.filter(({ text }) => text !== 'only' && text !== 'just').reverse();
}
