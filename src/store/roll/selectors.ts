import { diceAllowed, isCount } from '../../rules/armies.js';
import { diceChanged, withChanges, type ExpertOption } from '../../rules/expert.js';
import { resolveDraft, type ResolvedRoll } from '../../rules/roll.js';
import { bySide, SIDES, type BySide } from '../../rules/side.js';
import { VARIANTS, type VariantId } from '../../rules/variant.js';
import type { Result, Violation } from '../../rules/violation.js';
import { optionalNumber } from '../typed.js';
import { EMPTY_ENTRY, type Entered, type RollEntry } from './state.js';

/** The dice as they now lie. */
export function diceOf({ thrown, changes }: RollEntry): BySide<readonly Entered[]> {
  return { ...thrown, attacker: withChanges(thrown.attacker, changes) };
}

/** The dice so far, put through the one check. Only `settledRoll` may give a verdict. */
export function resolveEntry(entry: RollEntry, variant: string): Result<ResolvedRoll> {
  const armies = bySide((side) => optionalNumber(entry.armies[side]));
  const result = resolveDraft({ ...diceOf(entry), armies, variant });
  return result.ok
    ? { ...result, changed: diceChanged(entry.thrown.attacker, entry.changes) }
    : result;
}

export function settledRoll(entry: RollEntry, variant: string): ResolvedRoll | null {
  const result = resolveEntry(entry, variant);
  return entry.isSettled && result.ok ? result : null;
}

/** What is wrong with the dice so far. A side that has none yet is not wrong. */
export function violationsIn(entry: RollEntry, variant: string): Violation[] {
  const result = resolveEntry(entry, variant);
  return result.ok ? [] : result.violations.filter(({ code }) => code !== 'no-dice');
}

export function hasDice({ thrown }: RollEntry): boolean {
  return SIDES.some((side) => thrown[side].length > 0);
}

export function countedArmies(armies: BySide<string>): BySide<number | null> {
  return bySide((side) => {
    const count = optionalNumber(armies[side]);
    return isCount(count) ? count : null;
  });
}

/** How many dice each side may roll. */
export function slotsOf({ armies }: RollEntry, variant: VariantId): BySide<number> {
  const counted = countedArmies(armies);
  return bySide((side) => diceAllowed(side, counted[side] ?? Infinity, VARIANTS[variant]));
}

export function optionsUsed({ changes, commanderUsed }: RollEntry): ExpertOption[] {
  return [
    ...changes.map((change) => change.option),
    ...(commanderUsed ? ['commander' as const] : []),
  ];
}

/** Empty slots, and the armies that remain. */
export function entryAfter(entry: RollEntry, variant: string): RollEntry {
  const roll = settledRoll(entry, variant);
  return {
    ...EMPTY_ENTRY,
    armies: entry.heldArmies ?? (roll ? armiesLeftBy(roll) : entry.armies),
    commanderUsed: optionsUsed(entry).includes('commander'),
    lastLosses: roll?.losses ?? entry.lastLosses,
  };
}

/** After a capture the next roll is between other territories. */
function armiesLeftBy({ armiesLeft }: ResolvedRoll): BySide<string> {
  return armiesLeft.defender === 0
    ? EMPTY_ENTRY.armies
    : bySide((side) => String(armiesLeft[side] ?? ''));
}

/** Whether counts typed now are for the next roll: a given one is not the user's to pay for. */
export function holdsArmies(entry: RollEntry, variant: string): boolean {
  return entry.isGiven && settledRoll(entry, variant) !== null;
}
