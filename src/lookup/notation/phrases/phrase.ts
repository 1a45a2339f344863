import { isNumeric, type Meaning, type Token } from '../token.js';

/** How many tokens a phrase takes up, and what they mean together. */
export interface Match {
  readonly length: number;
  readonly meaning: Meaning;
}

/** Reads the tokens from `at` on as one phrase, if they make one. */
export type Phrase = (tokens: readonly Token[], at: number) => Match | null;

/** The tokens with every phrase made into one. Where several phrases fit, the first wins. */
export function joinPhrases(tokens: readonly Token[], phrases: readonly Phrase[]): Token[] {
  let end = 0;
  return tokens.flatMap((token, at) => {
    if (at < end) return [];
    const phrase = phrases.map((read) => read(tokens, at)).find((found) => found !== null);
    end = at + (phrase?.length ?? 1);
    const { text, gap, place } = token;
    return phrase ? { ...phrase.meaning, text, gap, place } : token;
  });
}

/** Whether the number at this place neither starts a list nor is set against another. */
export function standsAlone(tokens: readonly Token[], at: number): boolean {
  const next = tokens.slice(at + 1).find(({ kind }) => kind !== 'and' && kind !== 'article');
  return !isNumeric(next) && next?.kind !== 'versus';
}

export function isDigits(token: Token): boolean {
  return /^\d/.test(token.text);
}

export function isOneOf(token: Token | undefined, words: readonly string[]): boolean {
  return token !== undefined && words.includes(token.text);
}
