import { isFace } from '../../rules/die.js';
import { SIDES, type Side } from '../../rules/side.js';
import type { Variant } from '../../rules/variant.js';
import {
  type FullReading,
  type NumbersReading,
  type RouteReading,
  withoutCounts,
} from '../reading.js';
import { fold } from '../spelling.js';
import { beginsKnownWord, meaningOf } from './lexicon.js';
import { facesOf, listsOf } from './lists.js';
import { withPhrases } from './phrases.js';
import { fits, readMatchups, readRolls } from './readings.js';
import { readRoute } from './route.js';
import { castOf, sideOfLoneList } from './sides.js';
import {
  asDictated,
  has,
  is,
  isA,
  isNumeric,
  isQuantity,
  namesSide,
  says,
  tokenize,
  type Token,
  type Tokens,
} from './tokens.js';

/** One side's numbers, with the other's still to be typed. */
export interface HalfRoll {
  readonly side: Side;
  /** Empty for the "10" of "10 vs", which cannot be a die. */
  readonly faces: readonly number[];
}

interface Notation {
  /** Likeliest first. */
  readonly readings: readonly (NumbersReading | RouteReading)[];
  /** Whether the text reads more like a question about the rules, whatever numbers it has. */
  readonly isQuestion: boolean;
  /** Whether any word sets one side against the other. */
  readonly opposesSides: boolean;
  /** Words to look a ruling up by: those that play no part in the notation. */
  readonly remarks: readonly string[];
  /** Only where there are no readings. */
  readonly halfRoll: HalfRoll | null;
}

const ASKS = 'what whats who whos if do does';

/** Parts of the game that have numbers of their own. */
const OTHER_TOPICS = `card cards set sets trade territories countries continent continents players
  starting setup reinforcements bonus`;

/**
 * Text becomes tokens, phrases make those into faces, counts and bare numbers, the numbers are
 * grouped into two lists, and the words around each list say whose it is.
 */
export function readNotation(text: string, variant: Variant): Notation {
  const words = tokenize(text);
  const tokens = withPhrases(words);
  const route = readRoute(tokens);
  if (route?.isSure) {
    return {
      readings: [route.reading],
      isQuestion: false,
      opposesSides: true,
      remarks: [],
      halfRoll: null,
    };
  }
  const shared = forBothSides(tokens);
  const found = [...readDictated(words, variant), ...readLiteral(shared ?? tokens, variant)].filter(
    (reading) => !isOnOtherTopic(reading, tokens),
  );
  const keys = found.map((reading) => JSON.stringify(withoutCounts(reading)));
  const readings = found.filter((_, at) => keys.indexOf(keys[at] ?? '') === at);
  const [best] = readings;
  const remarks = remarksIn(tokens);
  // "We both got a five, now what" asks about ties more than about that roll.
  const isTie = shared !== null && best?.kind === 'roll';
  const asksAboutTie = isTie && best.attacker.length === 1 && says(tokens, ASKS);
  return {
    readings: route && best ? [...readings, route.reading] : readings,
    isQuestion: !best || asksAboutTie || areDetails(best, tokens, remarks.length),
    opposesSides: has(shared ?? tokens, 'versus', 'role'),
    remarks: isTie ? [...remarks, 'tie'] : remarks,
    halfRoll: best ? null : halfRollIn(tokens),
  };
}

/** Spells out "we both rolled a 5" or "ten armies each" as one side against the other. */
function forBothSides(tokens: Tokens): Tokens | null {
  const [list, other] = listsOf(tokens, isQuantity);
  if (!list || other) return null;
  const { lead, numbers, tail } = list;
  if (!says(tail, 'each apiece') && (!says(lead, 'both each') || has(lead, 'unit'))) return null;
  // In "we both rolled 4s" the plural is one four each.
  const shareOf = (token: Token): Token =>
    token.kind === 'faces' && meaningOf(token.text).kind === 'plural'
      ? { ...token, values: token.values.slice(0, 1) }
      : { ...token };
  const cues = tokens.filter((token) => isA(token, 'cue'));
  return [...cues, ...numbers.map(shareOf), ...tokenize('vs'), ...numbers.map(shareOf)];
}

/** "Do sets go 4 6 8 10" has no dice or battle in it. */
function isOnOtherTopic({ attacker, defender }: NumbersReading, tokens: Tokens): boolean {
  const numbers = [attacker, defender].flat();
  if (numbers.length > 3 && numbers.every(isFace)) return false;
  const isFight =
    has(tokens, 'versus', 'role', 'odds', 'dice') ||
    tokens.some((it) => isA(it, 'rolled') && !is(it, 'gets'));
  return says(tokens, OTHER_TOPICS) && !isFight;
}

/** Mishearings are believed only where they make a legal roll between two marked sides. */
function readDictated(words: Tokens, variant: Variant): NumbersReading[] {
  const heard = asDictated(words);
  if (!heard || !(has(heard, 'versus') || heard.filter(namesSide).length > 1)) return [];
  const tokens = withPhrases(heard);
  if (listsOf(tokens, isQuantity).length < 2) return [];
  return readRolls(tokens, variant).filter((roll) => fits(roll, variant));
}

function readLiteral(tokens: Tokens, variant: Variant): NumbersReading[] {
  const rolls = readRolls(tokens, variant);
  return rolls.length > 0 ? rolls : readMatchups(tokens, variant);
}

/** Words that the grammar does not know, but for a lone one before a verb, as in "Mira rolls". */
function remarksIn(tokens: Tokens): string[] {
  const isName = (at: number) =>
    isA(tokens[at + 1], 'rolled', 'owned', 'role') &&
    (!isA(tokens[at - 1], 'unknown', 'filler') || is(tokens[at - 1], 'my'));
  return tokens.flatMap(({ kind, text }, at) =>
    kind === 'unknown' && !isName(at) && !/^\d+$/.test(text) ? text : [],
  );
}

/** Whether the numbers are mere details of a question, as in "can I roll 2 dice against 1". */
function areDetails(reading: NumbersReading, tokens: Tokens, remarks: number): boolean {
  const numbers = [reading.attacker, reading.defender].flat();
  const saysVersus = tokens.some((token) => isA(token, 'versus') && !is(token, 'to'));
  if (numbers.length > 3) return false;
  if (numbers.length === 3) return remarks > 1 && !saysVersus && !has(tokens, 'rolled');
  if (has(tokens, 'outcome', 'odds')) return has(tokens, 'outcome');
  // No question about the dice needs a number larger than a face.
  if (Math.max(...numbers) > 6) return has(tokens, 'permission') && has(tokens, 'rolled');
  const isPlainMatchup = saysVersus || (reading.kind === 'battle' && has(tokens, 'role'));
  return has(tokens, 'permission') || remarks > (isPlainMatchup ? 1 : 0);
}

function halfRollIn(typed: Tokens): HalfRoll | null {
  const last = typed.at(-1);
  const tokens =
    last?.kind === 'unknown' && beginsKnownWord(last.text) ? typed.slice(0, -1) : typed;
  const [list, other] = listsOf(tokens, isNumeric);
  const asksOdds = has(tokens, 'odds') && !has(tokens, 'versus');
  const hasOwnPoint =
    asksOdds || has(tokens, 'permission', 'outcome') || remarksIn(tokens).length > 0;
  if (!list || other || hasOwnPoint) return null;

  const faces = facesOf(list.numbers);
  const side = sideOfLoneList(list, castOf(tokens));
  const awaitsOpponent = has(tokens.slice(tokens.findLastIndex(isNumeric)), 'versus');
  if (awaitsOpponent) return { side, faces: faces.every(isFace) ? faces : [] };

  const asks = says(tokens, `${ASKS} how when did is are will would both each or`);
  const isList = list.numbers.length > 1 && list.numbers.every((it) => isA(it, 'number'));
  // "Double sixes" alone asks about doubles, and "defender 2" about dice.
  const isReported = tokens.some(namesSide) && (has(tokens, 'rolled') || faces.length > 1);
  const isBare = tokens.length === 1 && /^[\d⚀-⚅]+$/.test(tokens[0]?.text ?? '');
  const isThrow = asks ? isList && new Set(faces).size > 1 : isList || isReported || isBare;
  return isThrow && faces.every(isFace) ? { side, faces } : null;
}

/** A dash also lists dice and follows labels, so it is a minus only where a number must begin. */
const NEGATIVE = /(?<=(?:^|\b(?:vs?|versus|against|rolled|with|ha[sd]|have|of)\.?) *\(?)[-−]\d+/g;
const BULLETED_LINE = /\n\s*-/;
const DECIMAL = /(?<![\d.])\d+\.\d+(?![\d%]|\.\d)/g;
const TWO_FACES = /^[1-6]\.[1-6]$/;
const TWO_PACKED_THROWS = /^(?:[1-6]{2}\.[1-6]{2}|[1-6]{3}\.[1-6]{1,3})$/;

/** A negative or a fraction, which the tokenizer has turned into other numbers. */
export function unwholeNumberIn(typed: string, best?: FullReading): string | undefined {
  const text = fold(typed);
  const negative = BULLETED_LINE.test(text) ? undefined : text.match(NEGATIVE)?.[0];
  return negative ?? text.match(DECIMAL)?.find((dotted) => !listsDice(dotted, best));
}

/** A "2.5", which is read as two dice. Beside a "6.4.1" it can be nothing else. */
export function dottedPairIn(typed: string): string | undefined {
  const text = fold(typed);
  return /\d\.\d\.\d/.test(text)
    ? undefined
    : text.match(DECIMAL)?.find((it) => TWO_FACES.test(it));
}

function listsDice(dotted: string, best?: FullReading): boolean {
  if (TWO_PACKED_THROWS.test(dotted)) return true;
  if (!best || !TWO_FACES.test(dotted)) return TWO_FACES.test(dotted);
  return best.kind === 'roll' && SIDES.some((side) => best[side].join('.').includes(dotted));
}
