import { quoted } from './wording.js';

/** In a file of its own, because an iframe says it without loading anything else. */
export const damagedLink = (value: string) =>
  `Questo link è danneggiato nel punto ${quoted(value)}, quindi non c’è un verdetto. Fattelo rimandare, oppure inserisci i dadi.`;
