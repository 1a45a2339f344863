import { BASE_BOX, rulesOf } from '../../rules/box.js';
import { type Card, CARDS_IN_SET, risingValue } from '../../rules/cards.js';
import { wordsOf } from '../spelling.js';
import {
  allOf,
  has,
  isAccountedFor,
  numbersOf,
  rewritten,
  type Rule,
  type Symbols,
} from './pattern.js';
import { FIGHTING, type Sum, NOTHING } from './sum.js';

const CARDS = 'n? card | MIXED';
/** Sets are told by their value no further than this. */
const MOST_SETS = 200;

const HAND: readonly Rule[] = [
  ['PAIR/BOTH &(card)', '2'],
  ['{n} _ &(card)', '$1'],
  ['NO? @me? NO/NOT/NEED HAS? A? card', ';'], // no wild
  ['&<(@me ...) other HAS A/n? card &(,/;)', ';'], // he has the wild
];

/** "Are two horses and a cannon a set?" */
export function readHand(typed: Symbols): Sum {
  const symbols = rewritten(typed, HAND);
  const cards = cardsIn(symbols);
  if (cards.length === 0) return NOTHING;
  const isFull = cards.length >= CARDS_IN_SET;
  // "Can a wild go in a set" is not about a hand of one card.
  const isHand =
    has(symbols, 'SET/TRADE') &&
    !has(symbols, 'CAN A | HAS SET | WITH/EACH/ALL/@you | !<(ODDS) FOR');
  const isUnderstood =
    (isFull ? has(symbols, 'SET/TRADE/CARD') : isHand) &&
    !has(symbols, 'big card') &&
    !has(symbols, 'other HAS/GOT A/n? card ... @me') &&
    isAccountedFor(
      symbols,
      `${CARDS} | PLUS | ${cards.length} CARD | n CARD &(... 3 card) | TURN n | NOT &(TRADE | A SET)`,
      `${FIGHTING}/NEED/LOST/HOWMANY/WORTH/TRADED/TERRITORY/BORDER/NEXT/LAST/MOVE`,
    );
  return { given: isUnderstood || isFull ? { cards } : {}, isUnderstood };
}

const TRADES: readonly Rule[] = [
  ['face PLAYER | TURN n | &<(HAS) n CARD', ';'],
  ['(NO SET | NOBODY) HAS? TRADED', '0 SET TRADED'],
  ['1th &(n SET)', ''], // the first two sets
  ['@me? {nth} 1/_? TO TRADE | NEXT SET {nth}', '$1$2 SET'], // I'm the first to trade
  ['NOT (nth SET? | SET n)', 'SET'],
  ['other GOT {n} ARMY? FOR who? SET/CARD | {n} _ LAST SET', 'LAST SET $1$2'], // Dave got 10 for his
  ['&<(SET/TRADED) 4 (,/AND* n)* ,/AND* {n} &(... NEXT)', 'LAST $1'], // we've had 4, 6 and 8
];

/** "What is the fifth set worth?", or the next, or these three cards. */
export function readSet(typed: Symbols): Sum {
  const symbols = rewritten(typed, TRADES);
  const cards = cardsIn(symbols);
  const [count, another] = numbersOf(symbols, 'n/nth !(card)');
  const foreign = `${FIGHTING}/TERRITORY/land/place/NEED/LOST/START/THEN/EACH | AFTER NEXT | nth TURN/PLAYER/CARD`;
  if (another !== undefined || !isAccountedFor(symbols, `${CARDS} | n/nth`, foreign)) {
    return NOTHING;
  }

  const asksValue = has(symbols, 'WORTH/HOWMANY | start A? SET');
  if (count === undefined) {
    const asksCount =
      'NEXT SET/TRADE | SET @me FOR (pause | end) | HOWMANY SET HAS? @me? TRADED | SET NEXT';
    if (cards.length === 0 && has(symbols, asksCount) && !has(symbols, 'CAN/LAST/AFTER')) {
      return { given: { isNextSet: true }, isUnderstood: true };
    }
    return cards.length >= CARDS_IN_SET && asksValue && has(symbols, 'SET/TRADE/CARD')
      ? { given: { cards }, isUnderstood: true }
      : NOTHING;
  }
  const isAboutSets =
    has(symbols, asksValue ? 'SET/CARD/TRADE/TRADED' : 'SET/TRADE/TRADED') &&
    (asksValue || cards.length === 0);
  const looksBack = has(symbols, 'NEXT/LAST/AFTER/TRADED');
  const set = isAboutSets && (looksBack ? nextSet(symbols, count) : namedSet(symbols, count));
  return set ? { given: { set, ...(cards.length > 0 && { cards }) }, isUnderstood: true } : NOTHING;
}

function namedSet(symbols: Symbols, count: number): number | undefined {
  // "My 2nd set" may be the game's 7th, "a third" is a card, and so is "a set of 3".
  if (has(symbols, '@me/A nth')) return undefined;
  const isNumbered =
    has(symbols, 'SET/TRADE n !(CARD/ARMY)') &&
    has(symbols, 'WORTH/HOWMANY') &&
    count !== CARDS_IN_SET;
  return isNumbered || has(symbols, 'nth | NUMBER n') ? count : undefined;
}

function nextSet(symbols: Symbols, count: number): number | undefined {
  const asksNext =
    has(symbols, 'NEXT | start _? SET? AFTER | LAST SET WORTH n , _ end') &&
    !has(symbols, 'NEXT SET? WORTH? n/nth');
  const asksMine =
    has(symbols, 'other/TRADED/LAST ... @me') && !has(symbols, '@me HAS? TRADED/LAST');
  // One's own trades are not all the game's.
  if (!(asksNext || asksMine) || has(symbols, '@me HAS? TRADED n SET')) return undefined;

  const isPast = has(symbols, 'TRADED/LAST/AFTER');
  if (has(symbols, 'nth | NUMBER n')) return isPast ? count + 1 : undefined; // the 5th was traded last
  if (has(symbols, 'n SET/TRADE')) return isPast || !has(symbols, 'HAS n') ? count + 1 : undefined; // 5 sets so far
  const last =
    has(symbols, '(WORTH/GOT other? | FOR | LAST SET/TRADE? TRADED?) n') && nthWorth(count); // the last was 15
  return last ? last + 1 : undefined;
}

export function nthWorth(value: number): number | undefined {
  const places = Array.from({ length: MOST_SETS }, (_, at) => at + 1);
  return places.find((nth) => risingValue(nth, rulesOf(BASE_BOX)) === value);
}

/** None where one has no count, as in "horses and a cannon". */
function cardsIn(symbols: Symbols): Card[] {
  if (has(symbols, 'MIXED')) {
    return has(symbols, 'card') ? [] : ['infantry', 'cavalry', 'artillery'];
  }
  const named = allOf(symbols, 'A/n? card').map((it) => wordsOf(it).reverse());
  const cards = named.flatMap(([card, count = 'A']) =>
    Array<Card>(count === 'A' ? 1 : Math.min(Number(count), 2 * CARDS_IN_SET)).fill(card as Card),
  );
  return named.every(([, count]) => count) || cards.length >= CARDS_IN_SET ? cards : [];
}
