import { diceAllowed } from '../rules/armies.js';
import type { LegalBattle } from '../rules/check.js';
import type { Armies } from '../rules/side.js';
import { VARIANTS } from '../rules/variant.js';
import { leastForFullDice } from './full-dice.js';
import { MOST_PAIRS, NEGLIGIBLE } from './loss-band.js';
import type { BattleOutcome } from './outcome.js';
import { oddsOfRoll, type RollOdds } from './roll-odds.js';

/**
 * The positions where a side is short of its full dice or the battle is over. They lie in two thin
 * strips, one for each side that is running out, which keeps memory linear in the armies.
 */
export class Endgame {
  private readonly battle: LegalBattle;
  private readonly least: Armies;
  private readonly secondStrip: number;
  private readonly chances: Float64Array;
  private readonly oddsByDice: RollOdds[][] = [];

  constructor(battle: LegalBattle) {
    this.battle = battle;
    this.least = leastForFullDice(battle);
    this.secondStrip = (battle.armies.attacker + 1) * this.least.defender;
    this.chances = new Float64Array(this.secondStrip + (battle.armies.defender + 1) * MOST_PAIRS);
  }

  add(attacker: number, defender: number, chance: number): void {
    const slot = this.slotOf(attacker, defender);
    this.chances[slot] = (this.chances[slot] ?? 0) + chance;
  }

  /** Armies only fall, so going from more to fewer meets each position after all that lead to it. */
  playOut(): BattleOutcome[] {
    const { least } = this;
    const { armies } = this.battle;
    const outcomes: BattleOutcome[] = [];
    for (let defender = armies.defender; defender >= least.defender; defender--) {
      for (let short = 1; short <= MOST_PAIRS; short++) {
        this.playFrom(least.attacker - short, defender, outcomes);
      }
    }
    for (let defender = least.defender - 1; defender >= 0; defender--) {
      for (let attacker = armies.attacker; attacker >= 1; attacker--) {
        this.playFrom(attacker, defender, outcomes);
      }
    }
    return outcomes;
  }

  private playFrom(attacker: number, defender: number, outcomes: BattleOutcome[]): void {
    const probability = this.chances[this.slotOf(attacker, defender)] ?? 0;
    if (probability < NEGLIGIBLE) return;
    if (defender === 0 || attacker <= this.battle.stopAt) {
      outcomes.push({ attacker, defender, probability });
      return;
    }
    const odds = this.oddsAt(attacker, defender);
    for (const { losses, ways } of odds.outcomes) {
      const chance = (probability * ways) / odds.total;
      this.add(attacker - losses.attacker, defender - losses.defender, chance);
    }
  }

  private oddsAt(attacker: number, defender: number): RollOdds {
    const { variant } = this.battle;
    const attack = diceAllowed('attacker', attacker, VARIANTS[variant]);
    const defense = diceAllowed('defender', defender, VARIANTS[variant]);
    const byDefense = (this.oddsByDice[attack] ??= []);
    return (byDefense[defense] ??= oddsOfRoll({ attacker: attack, defender: defense }, variant));
  }

  private slotOf(attacker: number, defender: number): number {
    const { least } = this;
    return defender < least.defender
      ? attacker * least.defender + defender
      : this.secondStrip + defender * MOST_PAIRS + (least.attacker - 1 - attacker);
  }
}
