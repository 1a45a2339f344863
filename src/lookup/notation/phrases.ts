import { NOBODY, PLACES, PRONOUN_FOR, type Meaning, type Unit } from './lexicon.js';
import {
  followsPause,
  has,
  is,
  isA,
  isNumeric,
  isPluralRole,
  isPossessive,
  isVerb,
  namesSide,
  says,
  valueOf,
  type Token,
  type Tokens,
} from './tokens.js';

/** How many tokens a phrase takes up, and what they mean together. */
type Match = readonly [length: number, meaning: Meaning];

/** Reads a phrase from the start of `ahead`, if one is there. `behind` is nearest first. */
type Phrase = (ahead: Tokens, behind: Tokens, text: Survey) => Match | null;

/** What a phrase needs to know of the whole text. */
type Survey = ReturnType<typeof surveyOf>;

/** How far a phrase looks either way, which keeps the pass linear. */
const REACH = 9;

/** One more than anyone may roll, so that "four 6s" is read and gets its ruling. */
const MOST_REPEATS = 4;

const STOP_WORDS = 'stop stops stopping until till down keep keeping leave leaving quit';
const EDITION_WORDS = `rules rule rulebook edition editions version booklet manual instructions box
  set copy game risk says`;
const BEFORE_OTHER_NUMBERS = `turn round page set risk lose loses lost losing loose looses kill
  kills killed remove removes`;
const BEFORE_PRONOUN_ONE =
  'which this that other next each no the best last first top every big middle low high';
const OTHER_UNITS = `players people times cards card sets territories countries continents continent
  regions percent turns rounds hours minutes years more extra pairs`;

/** The tokens with each number joined to the words that say what it is. */
export function withPhrases(words: Tokens): Tokens {
  const tokens = join(words, [compoundNumber, companion]);
  return join(tokens, [
    year,
    stopCount,
    otherNumber,
    unitCount,
    countInPassing,
    countedFaces,
    loneFace,
  ]);
}

/** Where several phrases fit, the first wins. */
function join(tokens: Tokens, phrases: readonly Phrase[]): Tokens {
  const survey = surveyOf(tokens);
  let end = 0;
  return tokens.flatMap((token, at) => {
    if (at < end) return [];
    const ahead = tokens.slice(at, at + REACH);
    const behind = tokens.slice(Math.max(at - REACH, 0), at).reverse();
    const match = phrases.map((read) => read(ahead, behind, survey)).find((it) => it !== null);
    end = at + (match?.[0] ?? 1);
    return match ? { ...match[1], text: token.text, gap: token.gap, place: token.place } : token;
  });
}

function surveyOf(tokens: Tokens) {
  const opening = tokens.slice(0, tokens.findIndex(isNumeric));
  return {
    numbers: tokens.filter(isNumeric),
    hasPlural: has(tokens, 'plural'),
    partsSides: tokens.some((it) => namesSide(it) || (isA(it, 'versus') && !is(it, 'x'))),
    /** In "red dice 6 2 white dice 4 3" a unit heads the numbers after it. */
    hasHeadings: has(opening, 'unit') || opening.some(isPluralRole),
  };
}

/** "Twenty five", "a hundred and ten". */
const compoundNumber: Phrase = (ahead) => {
  let [value, length, room] = [0, 0, Infinity];
  for (const [at, token] of ahead.entries()) {
    if (at === 0 && token.text === 'a') continue;
    if (token.text === 'and' && room >= 100 && length > 0) continue;
    if (token.kind !== 'number' || isDigits(token) || (length > 0 && followsPause(token))) break;
    if (token.value >= 100) value = (value || 1) * token.value;
    else if (token.value < room) value += token.value;
    else break;
    room = token.value >= 100 ? token.value : token.value >= 20 ? 10 : 0;
    length = at + 1;
  }
  return value > 9 ? [length, { kind: 'number', value }] : null;
};

/** "My little brother" is not me, so the "my" must not count. "My Brazil" is me. */
const companion: Phrase = ([token, ...rest]) => {
  const [noun, verb] = rest;
  if (!isPossessive(token) || noun?.gap !== ' ') return null;
  const at = rest.findIndex(({ text }) => PRONOUN_FOR.has(text.replace(/s$/, '')));
  const isDescribed = at >= 0 && at < 3 && rest.slice(0, at).every((it) => isA(it, 'unknown'));
  if (isDescribed) return [at + 1, { kind: 'filler' }];
  const acts = isVerb(verb) || isA(verb, 'rolled') || is(verb, 'is was has had');
  const isThing = NOBODY.has(noun.text) || PLACES.has(noun.text) || is(verb, 'roll throw attack');
  return acts && isA(noun, 'unknown') && !isThing ? [1, { kind: 'filler' }] : null;
};

/** "My 2016 rules", "in 1993", but not "2000 vs 1500" or "with 2016 armies". */
const year: Phrase = ([token, ...rest], [previous], { numbers }) => {
  if (!/^(19[5-9]\d|20\d\d|2210)$/.test(token?.text ?? '') || isA(rest[0], 'armies')) return null;
  const named = rest.find((it) => !isA(it, 'versus', 'and') && !/^(or|\d{4})$/.test(it.text));
  const isDated = is(named, EDITION_WORDS) || is(previous, `${EDITION_WORDS} in from since the`);
  const isCounted = isA(previous, 'versus', 'role', 'owned') || isA(rest[0], 'versus', 'role');
  return isDated || (numbers.length !== 2 && !isCounted) ? [1, { kind: 'unknown' }] : null;
};

/** "Stop at 3", "until I have 4 left". */
const stopCount: Phrase = (ahead) => {
  const at = ahead.slice(0, 7).findIndex(isNumeric);
  if (!is(ahead[0], STOP_WORDS) || !isA(ahead[at], 'number')) return null;
  const isFace = has(ahead.slice(0, at), 'rolled', 'article') || startsList(ahead.slice(at));
  return isFace ? null : count(at + 1, 'stop', ahead[at]);
};

/** A number that is no face, dice count or army count: "player 2", "I lose 1", "14 territories". */
const otherNumber: Phrase = (ahead, [previous, earlier]) => {
  const [token, next, third] = ahead;
  if (!token || !isA(token, 'number', 'plural')) return null;
  const follows = (words: string) => !token.gap.trim() && is(previous, words);
  const isHeading = next?.gap.includes(':') ?? false;
  const namesUnit = is(next, OTHER_UNITS) || (is(next, 'player side') && !isNumeric(third));
  const isOther =
    (follows('player p team') && (isHeading || !namesSide(earlier) || !isNumeric(next))) ||
    (follows(BEFORE_OTHER_NUMBERS) && (isHeading || !startsList(ahead))) ||
    (follows(BEFORE_PRONOUN_ONE) && is(token, 'one ones')) ||
    (follows('all') && is(next, 'of')) ||
    (is(next, 'each') && token.gap !== ' ' && isNumeric(previous)) ||
    (namesUnit &&
      /^[ -]$/.test(next?.gap ?? '') &&
      !isNumeric(previous) &&
      !isA(previous, 'versus'));
  return isOther ? [1, { kind: 'unknown' }] : null;
};

/** "3 dice", "a single army", "5 attackers", "two red dice", "a stack of 12". */
const unitCount: Phrase = ([token, next, third], [previous, earlier], { numbers, hasHeadings }) => {
  if (isA(token, 'armies') && is(next, 'of') && isA(third, 'number')) {
    return count(3, 'armies', third);
  }
  if (!token || !isA(token, 'number', 'repeat') || !next || /[^ -]/.test(next.gap)) return null;
  // The 2 in "6 4 1 vs 6 2 dice" is a face.
  const endsRoll = isA(earlier, 'versus') && isNumeric(previous) && token === numbers.at(-1);
  if (next.kind === 'unit') {
    return endsRoll && token.gap === ' ' ? null : count(2, next.unit, token);
  }
  if (third?.kind === 'unit') {
    if (isA(token, 'repeat') && is(next, 'of')) return count(3, third.unit, token);
    if (namesSide(next) && !hasHeadings) return count(1, third.unit, token);
  }
  // The 2 of "6 5 4, 2 defenders" is not in the list, since that has no commas.
  const isSetOff = isNumeric(earlier) && previous && !followsPause(previous) && followsPause(token);
  const countsRole = isPluralRole(next) || (isA(next, 'role') && isA(token, 'repeat'));
  const isListed = hasHeadings || (isNumeric(previous) && !isSetOff);
  return countsRole && !isListed ? count(1, 'armies', token) : null;
};

/** The first number in "attacker (8) 6 4 1" and in "attacker rolls 3: 6 4 1". */
const countInPassing: Phrase = ([token, next], [previous]) => {
  if (!previous || isNumeric(previous) || token?.kind !== 'number' || !isNumeric(next)) return null;
  if (token.gap.includes('(') && next?.gap.startsWith(')')) return count(1, 'armies', token);
  const announces = isA(previous, 'cue') && next?.gap.startsWith(':');
  return announces ? count(1, isA(previous, 'rolled') ? 'dice' : 'armies', token) : null;
};

/** "Double six", "a pair of 5s", "two 5s", "one 6", "2x6", "6 twice". */
const countedFaces: Phrase = ([token, next, third], [previous], text) => {
  if (!token || !next) return null;
  const times = valueOf(token);
  if (token.kind === 'repeat') {
    const [length, face] = is(next, 'of') ? [3, third] : [2, next];
    const isFace = isA(face, 'number', 'plural') && !face?.gap.includes(':');
    return isFace ? faces(length, face, times) : null;
  }
  if (token.kind !== 'number' || followsPause(next)) return null;
  if (is(next, 'twice thrice')) return faces(2, token, valueOf(next));
  if (next.kind === 'plural') return faces(2, next, times);
  // An "x" multiplies only where something else parts the sides.
  const isProduct = /^\dx\d$/.test(token.text + next.text + third?.text);
  if (isProduct && text.partsSides && text.numbers.length > 2) {
    return times <= 3 ? faces(3, third, times) : faces(3, token, valueOf(third));
  }
  const countsOne = is(token, 'one') && isA(next, 'number') && (isDigits(next) || text.hasPlural);
  return countsOne && !isNumeric(previous) && !isNumeric(third) ? faces(2, next, 1) : null;
};

/** "A 6", and "sixes" with no count, which is two of them, or three after "all". */
const loneFace: Phrase = ([token, next, third, fourth], behind) => {
  if (isA(token, 'plural')) return faces(1, token, says(behind.slice(0, 6), 'all') ? 3 : 2);
  if (!isA(token, 'article') || !isA(next, 'number') || valueOf(next) > 9) return null;
  // "A 5 stack", "a 4 player game" and "a 3 v 2 attack" are not about faces.
  const describes =
    isA(third, 'unit') || is(third, 'player') || (isA(third, 'versus') && isNumeric(fourth));
  return describes ? null : faces(2, next, 1);
};

function count(length: number, unit: Unit, number?: Token): Match {
  return [length, { kind: 'count', unit, value: valueOf(number) }];
}

function faces(length: number, face: Token | undefined, times: number): Match | null {
  if (times < 1 || times > MOST_REPEATS) return null;
  return [length, { kind: 'faces', values: Array<number>(times).fill(valueOf(face)) }];
}

/** Whether a number has more after it, or is set against another. */
function startsList([, ...rest]: Tokens): boolean {
  const next = rest.find((token) => !isA(token, 'and', 'article'));
  return isNumeric(next) || isA(next, 'versus');
}

const isDigits = (token: Token) => /^\d/.test(token.text);
