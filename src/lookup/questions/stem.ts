/** Strips English inflections. The result need not be a word, only the same for all its forms. */
export function stem(word: string): string {
  if (word.length <= 3) return word;
  return word
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/(?<![su])s$/, '')
    .replace(/(?<=[aeiouy].*)(ing|(?<!e)ed)$/, '')
    .replace(/(?<=..[^e]|...e)e$/, '')
    .replace(/([^aeiouls])\1$/, '$1');
}
