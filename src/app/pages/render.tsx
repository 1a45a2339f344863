import { createContext, type ReactNode, use } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { WORDS } from '../../text/all-languages.js';
import type { Language } from '../../text/language.js';

const WordsContext = createContext(WORDS.en);

/** The words of the page that is being written. */
export const usePageWords = () => use(WordsContext);

export function renderPage(page: ReactNode, language: Language): string {
  return `<!doctype html>\n${renderToStaticMarkup(<WordsContext value={WORDS[language]}>{page}</WordsContext>)}\n`;
}
