import { distance } from 'fastest-levenshtein';

/** Lower case, with plain digits and letters in place of full-width and accented ones. */
export function fold(text: string): string {
  return text
    .replace(/['‘’`´]/g, '')
    .replace(/[\u00a0-\u24ff\u3000\uff00-\uffef]/g, (letter) => letter.normalize('NFKD'))
    .replace(/[\u0300-\u036f]|\ufe0f|\p{Cf}/gu, '')
    .toLowerCase();
}

export function wordsOf(list: string): string[] {
  return list.trim().split(/\s+/);
}

/** The known word that this one most likely misspells. Of two equally close, the earlier wins. */
export function respell(word: string, known: Iterable<string>, mostSlips: number) {
  let best: string | undefined;
  let fewest = mostSlips + 1;
  for (const candidate of known) {
    if (candidate[0] !== word[0] || Math.abs(candidate.length - word.length) >= fewest) continue;
    const slips = slipsBetween(word, candidate);
    if (slips < fewest) [best, fewest] = [candidate, slips];
  }
  return best;
}

/** Edit distance, except that swapping two adjacent letters, a common typo, counts as one edit. */
function slipsBetween(one: string, other: string): number {
  const edits = distance(one, other);
  if (edits > 3 || edits < 2) return edits;
  const at = one.split('').findIndex((letter, place) => letter !== other[place]);
  if (at < 0) return edits;
  const swapped = one.slice(0, at) + one.charAt(at + 1) + one.charAt(at) + one.slice(at + 2);
  return Math.min(edits, 1 + distance(swapped, other));
}
