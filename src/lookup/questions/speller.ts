import { respell } from '../spelling.js';
import { stem } from './stem.js';

/** Mends typos, rejoins words that dictation split, and finishes a last word still being typed. */
export type Speller = (words: readonly string[]) => string[];

/** Of two equally good corrections, the word that `vocabulary` uses more often wins. */
export function createSpeller(vocabulary: readonly string[]): Speller {
  const known = byFrequency(vocabulary);
  const stems = new Set(known.map(stem));
  const bySound = new Map(known.toReversed().map((word) => [soundOf(word), word]));
  const isKnown = (word: string) => stems.has(stem(word)) || /\d/.test(word);

  function mend(word: string): string | undefined {
    if (word.length < 4) return undefined;
    // Changing a letter of a short word makes another real word too often to be trusted.
    if (word.length < 6) {
      return respell(
        word,
        known.filter((it) => keepsLetters(word, it)),
        1,
      );
    }
    return (
      respell(word, known, 1) ??
      (soundOf(word).length < 4 ? undefined : bySound.get(soundOf(word))) ??
      (word.length < 8 ? undefined : respell(word, known, 2))
    );
  }

  function finish(word: string): string | undefined {
    return word.length < 2 ? undefined : known.find((it) => it.startsWith(word));
  }

  /** "Re treat", "a tacker". */
  function rejoin(one: string, other: string): string | undefined {
    const whole = one + other;
    if (whole.length < 7 || /\d/.test(whole)) return undefined;
    if (known.includes(whole) && !(isKnown(one) && isKnown(other))) return whole;
    return one.length <= 3 && !isKnown(other) && !mend(other)
      ? respell(whole, known, 1)
      : undefined;
  }

  return (words) => {
    let end = 0;
    return words.flatMap((word, at) => {
      if (at < end) return [];
      const next = words[at + 1];
      const whole = next && rejoin(word, next);
      end = at + (whole ? 2 : 1);
      if (whole) return whole;
      if (isKnown(word)) return word;
      return (next ? undefined : finish(word)) ?? mend(word) ?? word;
    });
  };
}

function byFrequency(words: readonly string[]): string[] {
  const uses = new Map<string, number>();
  for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  return [...uses].sort(([, one], [, other]) => other - one).map(([word]) => word);
}

/** Whether the word could come from the candidate by dropping, doubling or moving a letter. */
function keepsLetters(word: string, candidate: string): boolean {
  const isWithin = (part: string, whole: string) =>
    part.split('').every((it) => whole.includes(it));
  return isWithin(word, candidate) && (candidate.length > word.length || isWithin(candidate, word));
}

/** The same for words spelled by ear: "dubbles" and "doubles". */
function soundOf(word: string): string {
  return stem(word)
    .replace(/ph|gh$/g, 'f')
    .replace(/c(?=[eiy])|z/g, 's')
    .replace(/[cq]/g, 'k')
    .replace(/[aeiouy]+/g, 'a')
    .replace(/(.)\1/g, '$1');
}
