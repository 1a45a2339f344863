import { german } from './de/all.js';
import { english } from './en/all.js';
import { italian } from './it/all.js';
import type { Language } from './language.js';
import type { Words } from './words.js';

/** For a server and the build. A browser fetches only the language that it shows. */
export const WORDS: Readonly<Record<Language, Words>> = { en: english, de: german, it: italian };
