import { quoted } from './wording.js';

/** In a file of its own, because an iframe says it without loading anything else. */
export const damagedLink = (value: string) =>
  `Dieser Link ist bei ${quoted(value)} beschädigt, deshalb wird nichts gewertet. Lass ihn dir noch einmal schicken oder gib die Würfel ein.`;
