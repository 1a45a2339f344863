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

/** The known word that this one most likely misspells. Of two as close, the earlier wins. */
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

/** Edit distance, where swapping two neighboring letters is one slip. */
function slipsBetween(one: string, other: string): number {
  const table: number[][] = [];
  const at = (row: number, column: number) => table[row]?.[column] ?? Infinity;
  for (let row = 0; row <= one.length; row++) {
    const cells = [row];
    table.push(cells);
    for (let column = 1; column <= other.length; column++) {
      const same = one[row - 1] === other[column - 1];
      const swapped = one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1];
      cells.push(
        Math.min(
          at(row - 1, column) + 1,
          at(row, column - 1) + 1,
          at(row - 1, column - 1) + (same ? 0 : 1),
          swapped ? at(row - 2, column - 2) + 1 : Infinity,
        ),
      );
    }
  }
  return at(one.length, other.length);
}
