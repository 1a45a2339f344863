import { isFace } from '../../rules/die.js';
import { SIDES, bySide, opponentOf, type BySide, type Side } from '../../rules/side.js';
import type { Variant } from '../../rules/variant.js';
import type { CountedRoll, NumbersReading, RollReading } from '../reading.js';
import { armiesBeside } from './armies.js';
import type { Unit } from './lexicon.js';
import { cutAt, facesOf, linkOf, listsOf, throwsIn, type TwoLists } from './lists.js';
import { attributionOf, castOf, hasOwner } from './sides.js';
import { has, is, isA, isNumeric, isPossessive, says, valueOf, type Tokens } from './tokens.js';

/** Territories rarely hold more, so a larger number whose digits could be faces probably is. */
const MOST_USUAL_ARMIES = 40;

/** The rolls in a text that plainly gives faces: a list of them, "a 6", a die glyph. */
export function readRolls(tokens: Tokens, variant: Variant): CountedRoll[] {
  // In "I have 2 armies and rolled 6 vs 4" the armies are told, so 6 and 4 are faces.
  const hasCounts = tokens.filter(isNumeric).length > 2 || countsIn(tokens, 'armies').length > 0;
  const givesFaces = (lists: TwoLists) =>
    lists.some(({ numbers }) => numbers.length > 1 || has(numbers, 'faces')) ||
    (hasCounts && isA(lists[0].lead.at(-1), 'rolled') && !is(lists[0].lead.at(-1), 'got'));
  return throwsIn(tokens, variant)
    .filter(givesFaces)
    .flatMap((lists) => rollsFrom(lists, tokens, variant));
}

/** Two lists as a roll, and the other way around too where the text leaves room for doubt. */
function rollsFrom(lists: TwoLists, tokens: Tokens, variant: Variant): CountedRoll[] {
  const cast = castOf(tokens);
  const { first, by } = attributionOf(lists, cast);
  const upFront = countsIn(tokens.slice(0, tokens.findIndex(isNumeric)), 'dice');
  const rollLedBy = (leader: Side): CountedRoll => {
    const throws = bySide((side) => lists[side === leader ? 0 : 1]);
    const faces = bySide((side) => facesOf(throws[side].numbers));
    const announced = SIDES.flatMap((side) => {
      const own = countsIn([...throws[side].tail, ...throws[side].lead], 'dice').at(-1);
      const count = upFront.length === 2 ? upFront[side === leader ? 0 : 1] : own;
      return count && valueOf(count) !== faces[side].length
        ? [[side, valueOf(count)] as const]
        : [];
    });
    return {
      kind: 'roll',
      ...faces,
      ...(announced.length > 0 && { announced: Object.fromEntries(announced) }),
      ...armiesBeside(throws, tokens, cast),
    };
  };
  const [roll, swapped] = [rollLedBy(first), rollLedBy(opponentOf(first))];
  if (by === 'statement' || !fits(swapped, variant)) return [roll];
  if (fits(roll, variant)) return by === 'position' ? [roll] : [roll, swapped];
  return by === 'people' ? [swapped] : [roll, swapped];
}

/** Whether each side may roll that many dice. */
export function fits(roll: RollReading, variant: Variant): boolean {
  return SIDES.every((side) => roll[side].length <= variant.mostDice[side]);
}

/** The readings of one number against another, which may be armies, dice or faces. */
export function readMatchups(tokens: Tokens, variant: Variant): NumbersReading[] {
  for (const unit of ['armies', 'dice', null] as const) {
    const lists = twoNumbers(tokens, unit);
    if (!lists) continue;
    const { first, by } = attributionOf(lists, castOf(tokens));
    if (!areOpposed(lists, tokens, by === 'hint')) continue;
    const ledBy = (leader: Side) =>
      bySide((side) => valueOf(lists[side === leader ? 0 : 1].numbers[0]));
    const isOpen = by === 'hint' || by === 'people';
    const counts = isOpen ? [ledBy(first), ledBy(opponentOf(first))] : [ledBy(first)];
    const [stop] = countsIn(tokens, 'stop');
    const battles = counts.map(
      (it) => ({ kind: 'battle', ...it, ...(stop && { stopAt: valueOf(stop) }) }) as const,
    );
    const dice = counts.map((it) => ({ kind: 'dice', ...it }) as const);
    if (unit) return unit === 'armies' ? battles : dice;

    const legal = dice.filter((it) =>
      SIDES.every((side) => it[side] >= 1 && it[side] <= variant.mostDice[side]),
    );
    const readings = { battle: battles, dice: legal, roll: rollsFrom(lists, tokens, variant) };
    const faces = lists.flatMap(({ numbers }) => facesOf(numbers));
    const kinds = likeliestKinds(ledBy(first), faces, legal.length > 0, tokens);
    return kinds.flatMap((kind): NumbersReading[] => readings[kind]);
  }
  return [];
}

/** Two counts in this unit, one of which may leave it unsaid; for `null`, two bare numbers. */
function twoNumbers(tokens: Tokens, unit: Unit | null): TwoLists | null {
  const counted = unit ? countsIn(tokens, unit) : [];
  const numbers = [...counted, ...tokens.filter((it) => counted.length < 2 && isA(it, 'number'))];
  if (numbers.length !== 2 || (unit && counted.length === 0)) return null;
  const [one, other] = listsOf(tokens, (token) => numbers.includes(token));
  if (!one || other) return one && other ? [one, other] : null;
  // "10-7" and "532 61" are two sides. A bare "6 4" is more likely the start of a roll.
  const isSplit =
    numbers.some((it) => valueOf(it) > 9) || /[^ ,&+*]/.test(one.numbers[1]?.gap ?? '');
  return isSplit ? cutAt(one, 1) : null;
}

function areOpposed(lists: TwoLists, tokens: Tokens, isHinted: boolean): boolean {
  const link = linkOf(lists);
  const wasOneList = link.length === 0 && lists.every(({ numbers }) => has(numbers, 'number'));
  const isLinked = wasOneList || has(link, 'versus', 'role', 'owned');
  return (
    !says(link, 'or') && (isLinked || isHinted || has(tokens, 'odds') || lists.every(hasOwner))
  );
}

/** What two bare numbers may be, likeliest first. */
function likeliestKinds(
  counts: BySide<number>,
  faces: readonly number[],
  couldBeDice: boolean,
  tokens: Tokens,
): NumbersReading['kind'][] {
  const namesTarget = tokens.some(
    (token, at) => isPossessive(token) && isA(tokens[at - 1], 'role'),
  );
  const mentions = (unit: Unit) => tokens.some((it) => isA(it, 'unit') && isA(it, unit));
  const saysArmies = mentions('armies') || has(tokens, 'owned', 'stop') || namesTarget;
  const saysRolled = has(tokens, 'rolled') && !has(tokens, 'odds') && !saysArmies;
  const wrongFaces = faces.filter((face) => !isFace(face)).length;
  if (wrongFaces > 0) {
    // "Got 9" may well be armies, but "rolled 9" is a face that needs its ruling.
    if (saysRolled && tokens.some(({ text }) => /^(rol|thr[eo]w)/.test(text))) {
      return ['roll', 'battle'];
    }
    return faces.length > 4 && wrongFaces === 1 && !saysArmies ? ['battle', 'roll'] : ['battle'];
  }
  if (saysArmies) return ['battle', 'dice', 'roll'];

  const largest = Math.max(counts.attacker, counts.defender);
  const isLabeled = tokens.some((token) => token.kind === 'role' && token.form === 'noun');
  const soundsThrown =
    has(tokens, 'player') || mentions('dice') || counts.attacker === counts.defender;
  const looksThrown = isFace(largest)
    ? isLabeled || (soundsThrown && !couldBeDice)
    : largest > MOST_USUAL_ARMIES || mentions('dice');
  const isRoll = saysRolled || (looksThrown && !has(tokens, 'odds'));
  return isRoll ? ['roll', 'dice', 'battle'] : ['dice', 'battle', 'roll'];
}

function countsIn(tokens: Tokens, unit: Unit): Tokens {
  return tokens.filter((token) => isA(token, 'count') && isA(token, unit));
}
