export { lookUp } from './lookup/look-up.js';
export type { Reading } from './lookup/reading.js';
export { battleOdds, type BattleInput, type BattleOdds } from './odds/battle-odds.js';
export { rollOdds, type RollOdds, type RollOddsInput } from './odds/roll-odds.js';
export { routeOdds, type RouteInput, type RouteOdds } from './odds/route-odds.js';
export { resolveRoll, type ResolvedRoll, type RollInput } from './rules/roll.js';
export type { VariantId } from './rules/variant.js';
export type { Result, Violation } from './rules/violation.js';
export { misconceptionsIn, type MisconceptionId } from './tutor/misconception.js';
