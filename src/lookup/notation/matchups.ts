import { isFace } from '../../rules/die.js';
import { SIDES, type BySide } from '../../rules/side.js';
import type { Variant } from '../../rules/variant.js';
import type { BattleReading, CountedRoll, DiceReading, NumbersReading } from '../reading.js';
import { cutAt } from './cuts.js';
import { rollsFrom } from './rolls.js';
import { linkOf, runsOf, type NumberList, type TwoLists } from './runs.js';
import { attributionOf, hasOwner } from './sides.js';
import { hasCue, hasKind, isPossessive, type Token, type Unit } from './token.js';

interface Candidates {
  readonly battles: readonly BattleReading[];
  readonly dice: readonly DiceReading[];
  readonly rolls: readonly CountedRoll[];
}

/** Territories rarely hold more, so a larger number whose digits could be faces probably is. */
const MOST_USUAL_ARMIES = 40;

/** The readings of one number against another, which may be armies, dice or faces. */
export function readMatchups(tokens: readonly Token[], variant: Variant): NumbersReading[] {
  for (const unit of ['armies', 'dice', null] as const) {
    const runs = opposedNumbers(tokens, unit);
    if (!runs) continue;
    const counts = countsOf(runs, tokens);
    const battles = counts.map((armies) => battleOf(armies, tokens));
    const dice = counts.map((count): DiceReading => ({ kind: 'dice', ...count }));
    if (unit) return unit === 'armies' ? battles : dice;

    const legalDice = dice.filter((count) =>
      SIDES.every((side) => count[side] >= 1 && count[side] <= variant.mostDice[side]),
    );
    return likeliestFirst(
      { battles, dice: legalDice, rolls: rollsFrom(runs, tokens, variant) },
      tokens,
    );
  }
  return [];
}

/** Two counts in this unit, one of which may leave it unsaid; for `null`, two bare numbers. */
function opposedNumbers(tokens: readonly Token[], unit: Unit | null): TwoLists | null {
  const counted = tokens.filter((token) => token.kind === 'count' && token.unit === unit);
  if (unit && counted.length === 0) return null;
  const bare = counted.length < 2 ? tokens.filter(({ kind }) => kind === 'number') : [];
  const numbers = [...counted, ...bare];
  const [one, other] = runsOf(tokens, (token) => numbers.includes(token));
  if (!one || numbers.length !== 2) return null;
  if (!other) return isSplitInTwo(one) ? cutAt(one, 1) : null;
  return areOpposed([one, other], tokens) ? [one, other] : null;
}

/** "10-7" and "532 61" are. A bare "6 4" is more likely the start of a roll. */
function isSplitInTwo({ numbers }: NumberList): boolean {
  return numbers.some((number) => valueOf(number) > 9) || /[^ ,&+*]/.test(numbers[1]?.gap ?? '');
}

function areOpposed(runs: TwoLists, tokens: readonly Token[]): boolean {
  const link = linkOf(runs);
  if (link.some(({ text }) => text === 'or')) return false;
  return (
    hasKind(link, 'versus') ||
    hasKind(link, 'role') ||
    hasCue(link, 'owned') ||
    hasCue(tokens, 'odds') ||
    runs.every(hasOwner) ||
    attributionOf(runs, tokens).by === 'hint'
  );
}

function countsOf(runs: TwoLists, tokens: readonly Token[]): BySide<number>[] {
  const [one, other] = [valueOf(runs[0].numbers[0]), valueOf(runs[1].numbers[0])];
  const { first, by } = attributionOf(runs, tokens);
  const orders = [
    { attacker: one, defender: other },
    { attacker: other, defender: one },
  ];
  if (first === 'defender') orders.reverse();
  return by === 'labels' || by === 'position' ? orders.slice(0, 1) : orders;
}

function battleOf(armies: BySide<number>, tokens: readonly Token[]): BattleReading {
  const stop = tokens.find((token) => token.kind === 'count' && token.unit === 'stop');
  return { kind: 'battle', ...armies, ...(stop && { stopAt: valueOf(stop) }) };
}

function likeliestFirst(
  { battles, dice, rolls }: Candidates,
  tokens: readonly Token[],
): NumbersReading[] {
  const [[battle], [roll]] = [battles, rolls];
  if (!battle || !roll) return [];
  const saysOdds = hasCue(tokens, 'odds');
  const saysArmies =
    mentions(tokens, 'armies') ||
    hasCue(tokens, 'owned') ||
    'stopAt' in battle ||
    namesTarget(tokens);
  const saysRolled = hasCue(tokens, 'rolled') && !saysOdds && !saysArmies;

  const faces = [...roll.attacker, ...roll.defender];
  if (!faces.every(isFace)) {
    // "Got 9" may well be armies, but "rolled 9" is a face that needs its ruling.
    if (saysRolled && tokens.some(({ text }) => /^(rol|thr[eo]w)/.test(text))) {
      return [...rolls, ...battles];
    }
    const hasOneWrongDigit = faces.length > 4 && faces.filter((face) => !isFace(face)).length === 1;
    return hasOneWrongDigit && !saysArmies ? [...battles, ...rolls] : [...battles];
  }
  if (saysArmies) return [...battles, ...dice, ...rolls];
  const isRoll = saysRolled || (!saysOdds && looksThrown(battle, dice.length > 0, tokens));
  return isRoll ? [...rolls, ...dice, ...battles] : [...dice, ...battles, ...rolls];
}

/** For numbers that could all be faces, in a text that does not say what they are. */
function looksThrown(
  counts: BySide<number>,
  couldBeDice: boolean,
  tokens: readonly Token[],
): boolean {
  const largest = Math.max(counts.attacker, counts.defender);
  if (!isFace(largest)) return largest > MOST_USUAL_ARMIES || mentions(tokens, 'dice');
  if (tokens.some((token) => token.kind === 'role' && token.form === 'noun')) return true;
  if (couldBeDice) return false;
  return (
    hasKind(tokens, 'player') || mentions(tokens, 'dice') || counts.attacker === counts.defender
  );
}

/** "Attacks my 3". */
function namesTarget(tokens: readonly Token[]): boolean {
  return tokens.some((token, at) => isPossessive(token) && tokens[at - 1]?.kind === 'role');
}

function mentions(tokens: readonly Token[], unit: Unit): boolean {
  return tokens.some((token) => token.kind === 'unit' && token.unit === unit);
}

function valueOf(token: Token | undefined): number {
  return token?.kind === 'number' || token?.kind === 'count' ? token.value : 0;
}
