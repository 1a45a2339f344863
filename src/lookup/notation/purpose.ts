import type { NumbersReading } from '../reading.js';
import { hasCue, hasKind, type Token } from './token.js';

/** No question about the rules needs a larger number. */
const LARGEST_IN_RULES = 6;

/** Words that the grammar does not know, but for those placed like a player's name. */
export function remarksIn(tokens: readonly Token[]): string[] {
  return tokens
    .filter(({ kind }, at) => kind === 'unknown' && !isName(tokens, at))
    .map(({ text }) => text)
    .filter((word) => !/^\d+$/.test(word));
}

/** Whether the numbers are mere details of a question, as in "can I roll 2 dice against 1". */
export function areDetails(reading: NumbersReading, tokens: readonly Token[]): boolean {
  const numbers = [reading.attacker, reading.defender].flat();
  const remarks = remarksIn(tokens).length;
  const saysVersus = tokens.some(({ kind, text }) => kind === 'versus' && text !== 'to');
  const asksPermission = hasCue(tokens, 'permission');

  if (numbers.length > 3) return false;
  if (numbers.length === 3) return remarks > 1 && !saysVersus && !hasCue(tokens, 'rolled');
  if (hasCue(tokens, 'outcome')) return true;
  if (hasCue(tokens, 'odds')) return false;
  if (Math.max(...numbers) > LARGEST_IN_RULES) return asksPermission && hasCue(tokens, 'rolled');
  const isPlainMatchup = saysVersus || (reading.kind === 'battle' && hasKind(tokens, 'role'));
  return asksPermission || remarks > (isPlainMatchup ? 1 : 0);
}

/** "We both got a five, now what" asks about ties more than about that roll. */
export function asksAboutSharedFace(reading: NumbersReading, tokens: readonly Token[]): boolean {
  const asks = tokens.some(({ text }) => /^(what|whats|who|whos|if|do|does)$/.test(text));
  return asks && reading.kind === 'roll' && reading.attacker.length === 1;
}

/** A lone word before a verb, as in "Mira rolls". */
function isName(tokens: readonly Token[], at: number): boolean {
  const next = tokens.slice(at + 1, at + 2);
  const acts = hasCue(next, 'rolled') || hasCue(next, 'owned') || hasKind(next, 'role');
  const previous = tokens[at - 1]?.kind;
  return acts && previous !== 'unknown' && previous !== 'filler';
}
