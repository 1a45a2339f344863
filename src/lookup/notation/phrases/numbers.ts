import { wordsOf } from '../../spelling.js';
import { followsPause, isNumeric, namesSide } from '../token.js';
import { isDigits, isOneOf, standsAlone, type Phrase } from './phrase.js';

const SEATS = wordsOf('player p team');
const PRECEDE_OTHER_NUMBERS = wordsOf(`turn round page risk lose loses lost losing loose looses kill
  kills killed remove removes`);
const PRECEDE_PRONOUN_ONE =
  wordsOf(`which this that other next each no the best last first top every
  big middle low high`);
const OTHER_UNITS = wordsOf(`players people times cards card territories countries percent turns
  rounds hours minutes years more extra pairs`);

/** "Twenty five", "a hundred and ten". */
export const compoundNumber: Phrase = (tokens, at) => {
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

/** A number that is no face, dice count or army count: "player 2", "I lose 1", "4 times". */
export const strayNumber: Phrase = (tokens, at) => {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (token?.kind !== 'number' && token?.kind !== 'plural') return null;
  const follows = (words: string[]) => isOneOf(previous, words) && !token.gap.trim();
  const isHeading = next?.gap.includes(':') ?? false;
  // "Attacking player 6 4 1" does not name a player 6.
  const followsLabel = at > 1 && tokens.slice(at - 2, at - 1).some(namesSide) && isNumeric(next);
  const endsThrow = isNumeric(previous) || previous?.kind === 'versus';
  const isStray =
    (follows(SEATS) && (isHeading || !followsLabel)) ||
    (follows(PRECEDE_OTHER_NUMBERS) && (isHeading || standsAlone(tokens, at))) ||
    (follows(PRECEDE_PRONOUN_ONE) && token.text.startsWith('one')) ||
    (follows(['all']) && next?.text === 'of') ||
    (next?.text === 'each' && token.gap !== ' ' && isNumeric(previous)) ||
    (isOneOf(next, OTHER_UNITS) && next?.gap === ' ' && !endsThrow);
  return isStray ? { length: 1, meaning: { kind: 'unknown' } } : null;
};
