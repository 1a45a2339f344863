// The figures that the rulings on odds quote.
import type { Armies, BySide } from '../rules/side.js';
import type { VariantId } from '../rules/variant.js';
import { armiesNeeded, GOOD_CHANCE } from './armies-needed.js';
import { oddsOfBattle } from './battle-odds.js';
import { matchupsIn } from './matchups.js';

export const LONG_SHOT: Armies = { attacker: 7, defender: 1 };

/** The numbers of dice with which the attacker wins most pairs. */
export function diceWithEdge(variant: VariantId): BySide<number>[] {
  return matchupsIn(variant).flatMap(({ dice, attackWins }) => (attackWins > 0.5 ? dice : []));
}

/** A few defenses, each with the attack that has a good chance against it. */
export function sampleNeeds(variant: VariantId): Armies[] {
  return [1, 3, 5, 10].map((defender) => ({
    attacker: armiesNeeded({ defender, chance: GOOD_CHANCE, stopAt: 1, variant }),
    defender,
  }));
}

export function chanceOfLongShotFailing(variant: VariantId): number {
  return 1 - oddsOfBattle({ armies: LONG_SHOT, stopAt: 1, variant }).win;
}
