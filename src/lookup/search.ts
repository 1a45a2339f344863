// All that reads typed text. It is large and needs no React, so it is fetched apart: see components/parts.ts.
export { fieldsFor, readFields } from './fields.js';
export { interpret } from './interpret.js';
