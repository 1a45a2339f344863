import { runsOf } from './runs.js';
import { hasKind, isQuantity, type Token } from './token.js';
import { meaningOfLexeme } from './tokenize.js';

const VERSUS: Token = { kind: 'versus', text: 'vs', gap: ' ', place: -1 };

/** Spells out "we both rolled a 5" or "ten armies each" as one side against the other. */
export function forBothSides(tokens: readonly Token[]): Token[] | null {
  const [run, ...others] = runsOf(tokens, isQuantity);
  if (!run || others.length > 0) return null;
  const isShared =
    run.tail.some(({ text }) => text === 'each' || text === 'apiece') ||
    (run.lead.some(({ text }) => text === 'both' || text === 'each') && !hasKind(run.lead, 'unit'));
  if (!isShared) return null;
  const cues = tokens.filter(({ kind }) => kind === 'cue');
  return [...cues, ...run.numbers.map(shareOf), VERSUS, ...run.numbers.map(shareOf)];
}

/** In "we both rolled 4s" the plural is one four each. */
function shareOf(token: Token): Token {
  const isBarePlural = token.kind === 'faces' && meaningOfLexeme(token.text).kind === 'plural';
  return isBarePlural ? { ...token, values: token.values.slice(0, 1) } : { ...token };
}
