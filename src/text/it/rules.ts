// The words of the rulings, and of all that works by them: tools, odds, a turn and the set-up.
export * from './answers.js';
export * from './ask.js';
export * from './embed.js';
export * from './names.js';
export * from './odds.js';
export * from './offer.js';
export * from './reference.js';
export * from './results.js';
export * from './rules-page.js';
export * from './set-up.js';
export * from './sources.js';
export * from './tools.js';
export * from './turn.js';
export { TOPIC_WORDS } from './rulings/rulings.js';
