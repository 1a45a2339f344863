import type { Armies, Side } from '../rules/side.js';

/** A chance below this is dropped. Even a million of them stay far inside the error of 1e-9. */
export const NEGLIGIBLE = 1e-18;

/** The armies left on each territory when a battle ends. */
export interface BattleOutcome extends Armies {
  readonly probability: number;
}

export function winnerOf(end: Armies): Side {
  return end.defender === 0 ? 'attacker' : 'defender';
}

/** Worse for the attacker is more defenders left and, among equals, fewer attackers. */
export function worstFirst(one: Armies, other: Armies): number {
  return other.defender - one.defender || one.attacker - other.attacker;
}

/** The chance of any of these outcomes. Rounding never takes it past 1. */
export function chanceOf(outcomes: readonly BattleOutcome[]): number {
  const chance = outcomes.reduce((sum, it) => sum + it.probability, 0);
  return Math.min(1, chance);
}
