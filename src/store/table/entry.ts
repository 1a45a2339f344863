import { isCount } from '../../rules/armies.js';
import { replay } from '../../rules/battle.js';
import { checkRoll } from '../../rules/check.js';
import { withChanges, type ExpertOption } from '../../rules/expert.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { bySide, SIDES, type BySide, type Side } from '../../rules/side.js';
import type { Result, Violation } from '../../rules/violation.js';
import { type Entered, optionalNumber } from '../../rules/typed.js';
import { type Entry, NO_DICE } from './state.js';

/** The dice as they now lie. */
export function diceOf({ thrown, changes }: Entry): BySide<readonly Entered[]> {
  return { ...thrown, attacker: withChanges(thrown.attacker, changes) };
}

export function hasDice({ thrown }: Entry): boolean {
  return SIDES.some((side) => thrown[side].length > 0);
}

/** The dice so far, put through the one check. Only `settledRoll` may give a verdict. */
export function resolveEntry(entry: Entry, inForce: string): Result<ResolvedRoll> {
  const armies = bySide((side) => optionalNumber(entry.armies[side]));
  // The dice are checked as thrown: a change must not hide one that was never a face.
  const legal = checkRoll({ ...entry.thrown, armies, variant: entry.variant ?? inForce });
  return legal.ok
    ? { ok: true, ...replay({ ...legal, thrown: legal.faces, changes: entry.changes }) }
    : legal;
}

export function settledRoll(entry: Entry, variant: string): ResolvedRoll | null {
  const result = entry.isSettled ? resolveEntry(entry, variant) : null;
  return result?.ok ? result : null;
}

/** What is wrong with the dice so far. A side that has none yet is not wrong. */
export function violationsIn(entry: Entry, variant: string): Violation[] {
  const result = resolveEntry(entry, variant);
  return result.ok ? [] : result.violations.filter(({ code }) => code !== 'no-dice');
}

/** The armies on the board now, as typed or as the roll left them. */
export function standing(entry: Entry, variant: string): BySide<string> {
  const left = settledRoll(entry, variant)?.armiesLeft;
  return bySide((side) => entry.recount[side] ?? String(left?.[side] ?? entry.armies[side]));
}

/** A count typed after a roll follows a mended die by the difference in losses, and no more. */
export function mended(before: Entry, after: Entry, variant: string): Entry {
  if (after.recount !== before.recount || after.isGiven) return after;
  const lostBy = (entry: Entry, side: Side) => settledRoll(entry, variant)?.losses[side] ?? 0;
  const recount = bySide((side) => {
    const typed = before.recount[side];
    const count = optionalNumber(typed ?? '');
    const back = typeof count === 'number' ? lostBy(before, side) - lostBy(after, side) : 0;
    return back === 0 ? typed : String(Number(count) + back);
  });
  return { ...after, recount };
}

export function countsIn(typed: BySide<string>): BySide<number | null> {
  return bySide((side) => {
    const count = optionalNumber(typed[side]);
    return isCount(count) ? count : null;
  });
}

export function isCounted(typed: BySide<string>): boolean {
  return SIDES.some((side) => typed[side] !== '');
}

/** The card is spent for one roll, and the commander for the whole turn. */
export function optionsUsed({ changes, commanderUsed }: Entry): ExpertOption[] {
  return [
    ...changes.map((change) => change.option),
    ...(commanderUsed ? ['commander' as const] : []),
  ];
}

/** Empty slots, and the armies that remain. */
export function entryAfter(entry: Entry, variant: string): Entry {
  return {
    ...NO_DICE,
    armies: standing(entry, variant),
    commanderUsed: !entry.isGiven && optionsUsed(entry).includes('commander'),
  };
}
