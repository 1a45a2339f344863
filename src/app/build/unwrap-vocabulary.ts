import type { Plugin } from 'vite';

const TEMPLATE_STRING = /`[^`]*`/g;

/** A minifier must keep line breaks and indents in strings. To the vocabulary they are one space. */
export function unwrapVocabulary(): Plugin {
  return {
    name: 'unwrap-vocabulary',
    transform: {
      filter: { id: /\/vocabulary\/[^/]+\.ts$/ },
      handler: (code) => code.replace(TEMPLATE_STRING, (string) => string.replace(/\s+/g, ' ')),
    },
  };
}
