import { bySide, type Armies, type BySide, type Losses, type Side } from './side.js';
import { VARIANTS, type Variant, type VariantId } from './variant.js';

const STAYS_BEHIND: BySide<number> = { attacker: 1, defender: 0 };

export interface MoveIn {
  readonly least: number;
  readonly most: number;
}

export function isCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 1;
}

export function countTo(most: number): number[] {
  return Array.from({ length: most }, (_, at) => at + 1);
}

export function armiesToRoll(side: Side, dice: number): number {
  return dice + STAYS_BEHIND[side];
}

/** The most dice that a territory with this many armies may roll. */
export function diceAllowed(side: Side, armies: number, variant: Variant): number {
  return Math.min(variant.mostDice[side], armies - STAYS_BEHIND[side]);
}

export function mostDiceFor(armies: Armies, variant: Variant): BySide<number> {
  return bySide((side) => diceAllowed(side, armies[side], variant));
}

/** The dice that each side chose, capped at what it may roll. No choice means the most. */
export function diceAnnounced(wishes: BySide<number | null>, most: BySide<number>): BySide<number> {
  return bySide((side) => Math.min(wishes[side] ?? most[side], most[side]));
}

/** A variant's rules, with `mostDice` lowered to the dice that each side chose to roll. */
export function capDice(id: VariantId, wishes?: BySide<number | null>): Variant {
  const variant = VARIANTS[id];
  return wishes ? { ...variant, mostDice: diceAnnounced(wishes, variant.mostDice) } : variant;
}

export function armiesAfter(armies: Armies, losses: Losses): Armies {
  return bySide((side) => armies[side] - losses[side]);
}

/** How many armies must and may occupy a captured territory. */
export function moveInRange(attackersLeft: number, lastAttackDice: number): MoveIn {
  return { least: lastAttackDice, most: attackersLeft - STAYS_BEHIND.attacker };
}

export function canMoveIn(count: unknown, range: MoveIn | null): count is number {
  return range !== null && isCount(count) && count >= range.least && count <= range.most;
}
