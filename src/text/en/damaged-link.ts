import { quoted } from './wording.js';

/** In a file of its own, because an iframe says it without loading anything else. */
export const damagedLink = (value: string) =>
  `This link is damaged at ${quoted(value)}, so nothing is ruled on. Ask for it again, or enter the dice.`;
