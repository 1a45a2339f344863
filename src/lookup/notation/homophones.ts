import { wordsOf } from '../spelling.js';
import { followsPause, isNumeric, namesSide, type Token } from './token.js';

const SOUNDS_LIKE = new Map(
  ['won wan', 'to too tu', 'tree free', 'for fore', 'fife hive', 'sex sick sicks'].flatMap(
    (words, index) => wordsOf(words).map((word) => [word, index + 1] as const),
  ),
);

/** The tokens with dictation's mishearings ("six for won") as numbers, or `null` if it has none. */
export function withHomophones(tokens: readonly Token[]): Token[] | null {
  const soundsNumeric = (token?: Token) => isNumeric(token) || SOUNDS_LIKE.has(token?.text ?? '');
  const labelsLead = tokens.slice(0, tokens.findIndex(soundsNumeric)).some(namesSide);

  const heard = tokens.map((token, index): Token => {
    const value = SOUNDS_LIKE.get(token.text);
    if (value === undefined) return token;
    const [previous, next] = [tokens[index - 1], tokens[index + 1]];
    const continuesList = previous ? soundsNumeric(previous) || opensList(previous) : true;
    const endsInPlace =
      !next ||
      soundsNumeric(next) ||
      followsPause(next) ||
      ['versus', 'and'].includes(next.kind) ||
      (labelsLead && (namesSide(next) || next.kind === 'unknown'));
    return continuesList && endsInPlace ? { ...token, kind: 'number', value } : token;
  });
  return heard.some((token, index) => token !== tokens[index]) ? heard : null;
}

function opensList(token: Token): boolean {
  if (token.kind === 'cue') return token.cue === 'rolled';
  return (
    token.text === 'with' || ['versus', 'and', 'article', 'repeat', 'role'].includes(token.kind)
  );
}
