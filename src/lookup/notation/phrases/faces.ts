import { followsPause, isNumeric, namesSide, type Token } from '../token.js';
import { isDigits, isOneOf, type Match, type Phrase } from './phrase.js';

/** One more than anyone may roll, so that "four 6s" is read and gets its ruling. */
const MOST_REPEATS = 4;

/** "Two 5s", "three fives", "one 6", "2x6", "6 twice". */
export const countedFaces: Phrase = (tokens, at) => {
  const [token, next, third] = tokens.slice(at, at + 3);
  if (token?.kind !== 'number' || !next || followsPause(next)) return null;
  if (next.kind === 'repeat' && isOneOf(next, ['twice', 'thrice'])) {
    return faces(2, token.value, next.times);
  }
  if (next.text === 'x' && third?.kind === 'number' && isProduct(tokens, at)) {
    const [times, face] = token.value <= 3 ? [token, third] : [third, token];
    return isRepeatCount(times.value) ? faces(3, face.value, times.value) : null;
  }
  if (!isRepeatCount(token.value)) return null;
  if (next.kind === 'plural') return faces(2, next.value, token.value);
  const countsOne =
    token.text === 'one' &&
    !isNumeric(tokens[at - 1]) &&
    !isNumeric(third) &&
    (isDigits(next) || tokens.some(({ kind }) => kind === 'plural'));
  return countsOne && next.kind === 'number' ? faces(2, next.value, 1) : null;
};

/** "Double six", "a pair of 5s". */
export const repeatedFace: Phrase = (tokens, at) => {
  const token = tokens[at];
  const length = tokens[at + 1]?.text === 'of' ? 3 : 2;
  const face = tokens[at + length - 1];
  if (token?.kind !== 'repeat' || (face?.kind !== 'number' && face?.kind !== 'plural')) return null;
  return face.gap.includes(':') ? null : faces(length, face.value, token.times);
};

/** "A 6", and "sixes" with no count, which is two of them, or three after "all". */
export const loneFace: Phrase = (tokens, at) => {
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

function faces(length: number, face: number, times: number): Match {
  return { length, meaning: { kind: 'faces', values: Array<number>(times).fill(face) } };
}

function isRepeatCount(value: number): boolean {
  return value >= 1 && value <= MOST_REPEATS;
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
