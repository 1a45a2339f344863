// The entry point for reading typed text. It is large, so it loads apart: see components/parts.ts.
export { fieldsFor, readFields } from './fields.js';
export { interpret } from './interpret.js';
