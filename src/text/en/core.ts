// The words of the first screens, and of a roll: all that is needed before a verdict.
import type { Language } from '../language.js';

export * from './board.js';
export * from './boxes.js';
export * from './examples.js';
export * from './expert.js';
export * from './home.js';
export * from './misconceptions.js';
export * from './preview.js';
export * from './shell.js';
export * from './table.js';
export * from './undo.js';
export * from './variants.js';
export * from './verdict.js';
export * from './violations.js';
export * from './wording.js';

export const LANGUAGE: Language = 'en';
