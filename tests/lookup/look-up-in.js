import * as de from '../../src/lookup/de/search.js';
import * as en from '../../src/lookup/en/search.js';
import * as it from '../../src/lookup/it/search.js';
import { publicReading } from '../../src/lookup/reading.js';

export const SEARCHES = { en, de, it };

/** As the package's `lookUp`, in any language. */
export function lookUpIn(language = 'en', text = '', variant = 'classic') {
  return SEARCHES[language].interpret(text, variant).readings.map(publicReading);
}
