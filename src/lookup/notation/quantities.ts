import { wordsOf } from '../spelling.js';
import { followsPause, isNumeric, namesSide, type Meaning, type Token } from './token.js';

/** Reads the tokens from `at` on as one phrase, if they make one. */
type Phrase = (tokens: readonly Token[], at: number) => { length: number; meaning: Meaning } | null;

const MOST_REPEATS = 4;
const NUMBERED_THINGS = wordsOf('player p team turn round page risk');
const LOSS_VERBS = wordsOf('lose loses lost losing loose looses kill kills killed remove removes');
const POINTS_AT_ONE = wordsOf(
  'which this that other next each no the best last first top every big middle low high',
);
const OTHER_UNITS = wordsOf(`players people times cards card territories countries percent turns
  rounds more extra pairs`);
const STOP_WORDS = wordsOf('stop stops stopping until till down keep keeping leave leaving quit');

/** The tokens with each number joined to the words that say what it is. */
export function withQuantities(tokens: readonly Token[]): Token[] {
  const passes = [
    [compoundNumber],
    [stopCount, irrelevantNumber, unitCount, countInPassing, countedFaces, repeatedFace, loneFace],
  ];
  return passes.reduce(joinPhrases, [...tokens]);
}

function joinPhrases(tokens: readonly Token[], phrases: readonly Phrase[]): Token[] {
  let end = 0;
  return tokens.flatMap((token, at) => {
    if (at < end) return [];
    const phrase = phrases.map((read) => read(tokens, at)).find((found) => found !== null);
    end = at + (phrase?.length ?? 1);
    return phrase ? { ...phrase.meaning, text: token.text, gap: token.gap } : token;
  });
}

/** "Twenty five", "a hundred and ten". */
const compoundNumber: Phrase = (tokens, at) => {
  let [value, length, room] = [0, 0, Infinity];
  for (const [index, token] of tokens.slice(at).entries()) {
    if (index === 0 && token.text === 'a') continue;
    if (token.text === 'and' && room >= 100 && length > 0) continue;
    if (token.kind !== 'number' || isDigits(token) || (length > 0 && followsPause(token))) break;
    if (token.value >= 100) value = (value || 1) * token.value;
    else if (token.value < room) value += token.value;
    else break;
    room = token.value >= 100 ? token.value : token.value >= 20 ? 10 : 0;
    length = index + 1;
  }
  return value > 9 ? { length, meaning: { kind: 'number', value } } : null;
};

/** "Stop at 3", "until I have 4 left". */
const stopCount: Phrase = (tokens, at) => {
  if (!isOneOf(tokens[at], STOP_WORDS)) return null;
  const length = tokens.slice(at, at + 7).findIndex(isNumeric) + 1;
  const number = tokens[at + length - 1];
  if (length === 0 || number?.kind !== 'number' || !standsAlone(tokens, at + length - 1))
    return null;
  return { length, meaning: { kind: 'count', unit: 'stop', value: number.value } };
};

/** "Player 2", "I lose 1", "4 times", "which one". */
const irrelevantNumber: Phrase = (tokens, at) => {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!token || !isNumeric(token) || token.kind === 'faces') return null;
  const follows = (words: string[]) => isOneOf(previous, words) && !token.gap.trim();
  // "Attacking player 6 4 1" does not name a player 6.
  const isLabel = tokens[at - 2]?.text.endsWith('ing') === true && !isNumeric(tokens[at - 3]);
  const irrelevant =
    (follows(NUMBERED_THINGS) && !isLabel) ||
    (follows(['all']) && next?.text === 'of') ||
    (follows(LOSS_VERBS) && standsAlone(tokens, at)) ||
    (follows(POINTS_AT_ONE) && token.text.startsWith('one')) ||
    (isOneOf(next, OTHER_UNITS) && !next?.gap.trim());
  return irrelevant ? { length: 1, meaning: { kind: 'unknown' } } : null;
};

/** "3 dice", "a single army", "5 attackers", "two red dice", "a stack of 12". */
const unitCount: Phrase = (tokens, at) => {
  const [token, next, third] = tokens.slice(at, at + 3);
  if (token?.kind === 'unit' && token.unit === 'armies' && next?.text === 'of') {
    return third?.kind === 'number' ? count(3, 'armies', third.value) : null;
  }
  const value = token?.kind === 'repeat' ? token.times : token?.kind === 'number' && token.value;
  if (value === false || !next || /[^ -]/.test(next.gap)) return null;
  if (next.kind === 'unit') return count(2, next.unit, value);
  if (token?.kind === 'repeat' && next.text === 'of' && third?.kind === 'unit') {
    return count(3, third.unit, value);
  }
  // In "red dice 6 2 white dice 4 3" a unit heads the numbers after it.
  if (tokens.slice(0, tokens.findIndex(isNumeric)).some(isHeading)) return null;
  if (namesSide(next) && third?.kind === 'unit') return count(1, third.unit, value);
  const countsPlayers =
    next.kind === 'role' && (next.form === 'plural' || token?.kind === 'repeat');
  return countsPlayers && !isNumeric(tokens[at - 1]) ? count(1, 'armies', value) : null;
};

/** The first number in "attacker (8) 6 4 1" and in "attacker rolls 3: 6 4 1". */
const countInPassing: Phrase = (tokens, at) => {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!previous || isNumeric(previous) || token?.kind !== 'number' || !next) return null;
  if (token.gap.includes('(') && next.gap.startsWith(')') && isNumeric(next)) {
    return count(1, 'armies', token.value);
  }
  const announces = previous.kind === 'cue' && next.gap.startsWith(':') && isNumeric(next);
  return announces ? count(1, previous.cue === 'rolled' ? 'dice' : 'armies', token.value) : null;
};

/** "Two 5s", "three fives", "one 6", "2x6", "6 twice". */
const countedFaces: Phrase = (tokens, at) => {
  const [token, next, third] = tokens.slice(at, at + 3);
  if (token?.kind !== 'number' || !next || followsPause(next)) return null;
  if (next.kind === 'repeat' && next.text.endsWith('ice')) return faces(2, token.value, next.times);
  if (next.text === 'x' && third?.kind === 'number' && isProduct(tokens, at)) {
    const [times, face] = token.value <= 3 ? [token, third] : [third, token];
    return times.value <= MOST_REPEATS ? faces(3, face.value, times.value) : null;
  }
  if (token.value < 1 || token.value > MOST_REPEATS) return null;
  if (next.kind === 'plural') return faces(2, next.value, token.value);
  const countsOne =
    token.text === 'one' &&
    !isNumeric(tokens[at - 1]) &&
    !isNumeric(third) &&
    (isDigits(next) || tokens.some(({ kind }) => kind === 'plural'));
  return countsOne && next.kind === 'number' ? faces(2, next.value, 1) : null;
};

/** "Double six", "a pair of 5s". */
const repeatedFace: Phrase = (tokens, at) => {
  const token = tokens[at];
  const length = tokens[at + 1]?.text === 'of' ? 3 : 2;
  const face = tokens[at + length - 1];
  if (token?.kind !== 'repeat' || (face?.kind !== 'number' && face?.kind !== 'plural')) return null;
  return face.gap.includes(':') ? null : faces(length, face.value, token.times);
};

/** "A 6", and "sixes" with no count, which is two of them, or three after "all". */
const loneFace: Phrase = (tokens, at) => {
  const [token, next, third] = tokens.slice(at, at + 3);
  if (token?.kind === 'plural') {
    const saysAll = tokens.slice(Math.max(at - 6, 0), at).some(({ text }) => text === 'all');
    return faces(1, token.value, saysAll ? 3 : 2);
  }
  if (token?.kind !== 'article' || next?.kind !== 'number' || next.value > 9) return null;
  // "A 5 stack" and "a 3 v 2 attack" are not about faces.
  const describes =
    third?.kind === 'unit' || (third?.kind === 'versus' && isNumeric(tokens[at + 3]));
  return describes ? null : faces(2, next.value, 1);
};

function count(length: number, unit: 'dice' | 'armies', value: number): ReturnType<Phrase> {
  return { length, meaning: { kind: 'count', unit, value } };
}

function faces(length: number, face: number, times: number): ReturnType<Phrase> {
  return { length, meaning: { kind: 'faces', values: Array<number>(times).fill(face) } };
}

/** An "x" multiplies only when it hugs two digits and something else parts the sides. */
function isProduct(tokens: readonly Token[], at: number): boolean {
  const parts = tokens.slice(at, at + 3);
  const others = tokens.filter((token) => !parts.includes(token));
  return (
    parts.every(({ text }) => text.length === 1) &&
    others.some((token) => token.kind === 'versus' || namesSide(token)) &&
    others.some(isNumeric)
  );
}

function standsAlone(tokens: readonly Token[], at: number): boolean {
  const next = tokens[at + 1];
  return !isNumeric(next) && next?.kind !== 'versus';
}

function isHeading(token: Token): boolean {
  return token.kind === 'unit' || (token.kind === 'role' && token.form === 'plural');
}

function isDigits(token: Token): boolean {
  return /^\d/.test(token.text);
}

function isOneOf(token: Token | undefined, words: readonly string[]): boolean {
  return token !== undefined && words.includes(token.text);
}
