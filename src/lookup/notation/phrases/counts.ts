import { wordsOf } from '../../spelling.js';
import {
  followsPause,
  hasCue,
  hasKind,
  isNumeric,
  namesSide,
  type Token,
  type Unit,
} from '../token.js';
import { isOneOf, standsAlone, type Match, type Phrase } from './phrase.js';

const STOP_WORDS = wordsOf('stop stops stopping until till down keep keeping leave leaving quit');
const LONGEST_STOP_PHRASE = 7;

/** "Stop at 3", "until I have 4 left". */
export const stopCount: Phrase = (tokens, at) => {
  if (!isOneOf(tokens[at], STOP_WORDS)) return null;
  const length = tokens.slice(at, at + LONGEST_STOP_PHRASE).findIndex(isNumeric) + 1;
  const words = tokens.slice(at, at + length);
  const number = words.at(-1);
  if (number?.kind !== 'number' || !standsAlone(tokens, at + length - 1)) return null;
  const speaksOfFace = hasCue(words, 'rolled') || hasKind(words, 'article');
  return speaksOfFace ? null : count(length, 'stop', number.value);
};

/** "3 dice", "a single army", "5 attackers", "two red dice", "a stack of 12". */
export const unitCount: Phrase = (tokens, at) => {
  const [token, next, third] = tokens.slice(at, at + 3);
  if (token?.kind === 'unit' && token.unit === 'armies' && next?.text === 'of') {
    return third?.kind === 'number' ? count(3, 'armies', third.value) : null;
  }
  const value = token?.kind === 'repeat' ? token.times : token?.kind === 'number' && token.value;
  if (value === false || !next || /[^ -]/.test(next.gap)) return null;
  if (next.kind === 'unit') return endsLastThrow(tokens, at) ? null : count(2, next.unit, value);
  if (token?.kind === 'repeat' && next.text === 'of' && third?.kind === 'unit') {
    return count(3, third.unit, value);
  }
  // In "red dice 6 2 white dice 4 3" a unit heads the numbers after it.
  if (tokens.slice(0, tokens.findIndex(isNumeric)).some(isHeading)) return null;
  if (namesSide(next) && third?.kind === 'unit') return count(1, third.unit, value);
  const countsPlayers =
    next.kind === 'role' && (next.form === 'plural' || token?.kind === 'repeat');
  return countsPlayers && !continuesList(tokens, at) ? count(1, 'armies', value) : null;
};

/** The first number in "attacker (8) 6 4 1" and in "attacker rolls 3: 6 4 1". */
export const countInPassing: Phrase = (tokens, at) => {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!previous || isNumeric(previous) || token?.kind !== 'number' || !next) return null;
  if (token.gap.includes('(') && next.gap.startsWith(')') && isNumeric(next)) {
    return count(1, 'armies', token.value);
  }
  const announces = previous.kind === 'cue' && next.gap.startsWith(':') && isNumeric(next);
  return announces ? count(1, previous.cue === 'rolled' ? 'dice' : 'armies', token.value) : null;
};

function count(length: number, unit: Unit | 'stop', value: number): Match {
  return { length, meaning: { kind: 'count', unit, value } };
}

/** The 2 in "6 4 1 vs 6 2 dice" is a face. */
function endsLastThrow(tokens: readonly Token[], at: number): boolean {
  const isSecondFace = tokens[at - 2]?.kind === 'versus' && isNumeric(tokens[at - 1]);
  return isSecondFace && tokens[at]?.gap === ' ' && !tokens.slice(at + 1).some(isNumeric);
}

/** The 2 of "6 5 4, 2 defenders" does not, since that list has no commas. */
function continuesList(tokens: readonly Token[], at: number): boolean {
  const [previous, token] = [tokens[at - 1], tokens[at]];
  if (!previous || !token || !isNumeric(previous)) return false;
  return !isNumeric(tokens[at - 2]) || followsPause(previous) || !followsPause(token);
}

function isHeading(token: Token): boolean {
  return token.kind === 'unit' || (token.kind === 'role' && token.form === 'plural');
}
