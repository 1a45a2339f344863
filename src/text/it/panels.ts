// The words of what opens over the table, or shows only now and then.
// A first verdict does not wait for them.
export * from './box-list.js';
export * from './dispute.js';
export * from './faults.js';
export * from './log.js';
export * from './miscount.js';
export * from './more.js';
export * from './picture.js';
export * from './questions.js';
export * from './variant-notes.js';
export * from './walkthrough.js';
