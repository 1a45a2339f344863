import { countTo } from '../rules/armies.js';
import type { BySide, Losses } from '../rules/side.js';
import { VARIANTS, type VariantId } from '../rules/variant.js';
import { meanLosses, oddsOfRoll } from './roll-odds.js';

export interface Matchup {
  readonly dice: BySide<number>;
  /** On average, in one roll. */
  readonly losses: Losses;
  /** The share of pairs that the attacker wins. */
  readonly attackWins: number;
}

export function matchupOf(dice: BySide<number>, variant: VariantId): Matchup {
  const losses = meanLosses(oddsOfRoll(dice, variant));
  return { dice, losses, attackWins: losses.defender / (losses.attacker + losses.defender) };
}

/** Every legal pair of dice counts, the most dice first. */
export function matchupsIn(variant: VariantId): Matchup[] {
  const { mostDice } = VARIANTS[variant];
  return countTo(mostDice.attacker)
    .flatMap((attacker) =>
      countTo(mostDice.defender).map((defender) => matchupOf({ attacker, defender }, variant)),
    )
    .reverse();
}
