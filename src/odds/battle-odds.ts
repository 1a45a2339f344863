import { checkBattle, type LegalBattle } from '../rules/check.js';
import type { Armies, Losses } from '../rules/side.js';
import type { VariantId } from '../rules/variant.js';
import type { Result } from '../rules/violation.js';
import { Endgame } from './endgame.js';
import { rollFullDice } from './full-dice.js';
import { chanceOf, winnerOf, worstFirst, type BattleOutcome } from './outcome.js';

export interface BattleInput {
  /** All the armies on each territory, the one that stays behind included. */
  readonly attacker: number;
  readonly defender: number;
  /** The attacker calls it off once down to this many armies or fewer. 1 when left out. */
  readonly stopAt?: number;
  /** Classic when left out. */
  readonly variant?: VariantId;
}

export interface BattleOdds {
  /** The chance of a capture. In a lopsided battle it can round to 0 or 1 without being certain. */
  readonly win: number;
  readonly expectedLosses: Losses;
  /** From worst for the attacker to best. Those with a chance below 1e-18 are left out. */
  readonly outcomes: readonly BattleOutcome[];
}

/** How a battle can end when both sides roll their most dice, or why it cannot be fought. */
export function battleOdds(input: BattleInput): Result<BattleOdds> {
  const checked = checkBattle(input);
  return checked.ok ? { ok: true, ...oddsOfBattle(checked) } : checked;
}

/** Like `battleOdds`, for a battle known to be legal. It has no limit on the armies. */
export function oddsOfBattle(battle: LegalBattle): BattleOdds {
  const outcomes = outcomesOf(battle);
  return {
    win: chanceOf(outcomes.filter((outcome) => winnerOf(outcome) === 'attacker')),
    expectedLosses: expectedLosses(battle.armies, outcomes),
    outcomes,
  };
}

function outcomesOf(battle: LegalBattle): BattleOutcome[] {
  if (battle.armies.attacker <= battle.stopAt) return [{ ...battle.armies, probability: 1 }];
  const endgame = new Endgame(battle);
  rollFullDice(battle, (attacker, defender, chance) => endgame.add(attacker, defender, chance));
  return endgame.playOut().sort(worstFirst);
}

function expectedLosses(armies: Armies, outcomes: readonly BattleOutcome[]): Losses {
  let total = 0;
  let attackersLost = 0;
  let defendersLost = 0;
  for (const { attacker, defender, probability } of outcomes) {
    total += probability;
    attackersLost += (armies.attacker - attacker) * probability;
    defendersLost += (armies.defender - defender) * probability;
  }
  // Over thousands of rolls the total drifts from 1 by rounding, and the armies magnify that.
  return { attacker: attackersLost / total, defender: defendersLost / total };
}
