export { resolveRoll, type ResolvedRoll, type RollInput } from './rules/roll.js';
export type { VariantId } from './rules/variant.js';
export type { Result, Violation } from './rules/violation.js';
