import { readPart } from '../components/parts.js';
import { english } from '../text/en/all.js';
import type { Language } from '../text/language.js';
import type { Words } from '../text/words.js';

/** The package's entry for servers fills in the other languages, since `renderToString` cannot wait. */
export const WHOLE_WORDS: Record<Language, () => Words | Promise<Words>> = {
  en: () => english,
  de: async () => (await import('../text/de/all.js')).german,
  it: async () => (await import('../text/it/all.js')).italian,
};

/** All of a language's words at once, which a plain answer needs. It suspends until they have come. */
export function readWholeWords(language: Language): Words {
  return readPart(WHOLE_WORDS[language]);
}
