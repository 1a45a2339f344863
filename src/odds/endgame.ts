import { diceAllowed, capDice } from '../rules/armies.js';
import type { LegalBattle } from '../rules/check.js';
import type { Variant } from '../rules/variant.js';
import { leastForFullDice } from './full-dice.js';
import { NEGLIGIBLE, type BattleOutcome } from './outcome.js';
import { oddsOfRoll, type RollOdds } from './roll-odds.js';

/**
 * The positions where a side is short of its full dice or the battle is over. They lie in two thin
 * strips, first where the defender is short and then where only the attacker is, which keeps memory
 * linear in the armies. Every roll leads to an earlier slot.
 */
export class Endgame {
  private readonly battle: LegalBattle;
  private readonly variant: Variant;
  private readonly leastDefenders: number;
  private readonly fewestAttackers: number;
  private readonly secondStripWidth: number;
  private readonly secondStrip: number;
  private readonly chances: Float64Array;
  private readonly oddsByDice: RollOdds[][] = [];

  constructor(battle: LegalBattle) {
    const least = leastForFullDice(battle);
    this.battle = battle;
    this.variant = capDice(battle.variant, battle.dice);
    this.leastDefenders = least.defender;
    const mostPairs = Math.min(this.variant.mostDice.attacker, this.variant.mostDice.defender);
    // The last roll starts above the stop and can lose every pair, but one army always stays.
    this.fewestAttackers = Math.max(1, battle.stopAt + 1 - mostPairs);
    this.secondStripWidth = least.attacker - this.fewestAttackers;
    this.secondStrip = (battle.armies.attacker + 1) * least.defender;
    this.chances = new Float64Array(
      this.secondStrip + (battle.armies.defender + 1) * this.secondStripWidth,
    );
  }

  add(attacker: number, defender: number, chance: number): void {
    const slot =
      defender < this.leastDefenders
        ? attacker * this.leastDefenders + defender
        : this.secondStrip + defender * this.secondStripWidth + (attacker - this.fewestAttackers);
    this.chances[slot] = (this.chances[slot] ?? 0) + chance;
  }

  playOut(): BattleOutcome[] {
    const { chances } = this;
    const outcomes: BattleOutcome[] = [];
    for (let slot = chances.length - 1; slot >= 0; slot--) {
      const probability = chances[slot] ?? 0;
      if (probability < NEGLIGIBLE) continue;
      const position = this.positionAt(slot, probability);
      const isOver = position.defender === 0 || position.attacker <= this.battle.stopAt;
      if (isOver) outcomes.push(position);
      else this.rollFrom(position);
    }
    return outcomes;
  }

  private positionAt(slot: number, probability: number): BattleOutcome {
    const { leastDefenders, secondStrip, secondStripWidth } = this;
    if (slot < secondStrip) {
      const attacker = Math.floor(slot / leastDefenders);
      return { attacker, defender: slot % leastDefenders, probability };
    }
    const attacker = this.fewestAttackers + ((slot - secondStrip) % secondStripWidth);
    return { attacker, defender: Math.floor((slot - secondStrip) / secondStripWidth), probability };
  }

  private rollFrom({ attacker, defender, probability }: BattleOutcome): void {
    const { total, outcomes } = this.oddsAt(attacker, defender);
    for (const { losses, ways } of outcomes) {
      const chance = (probability * ways) / total;
      this.add(attacker - losses.attacker, defender - losses.defender, chance);
    }
  }

  private oddsAt(attackers: number, defenders: number): RollOdds {
    const attacker = diceAllowed('attacker', attackers, this.variant);
    const defender = diceAllowed('defender', defenders, this.variant);
    const byDefense = (this.oddsByDice[attacker] ??= []);
    return (byDefense[defender] ??= oddsOfRoll({ attacker, defender }, this.battle.variant));
  }
}
