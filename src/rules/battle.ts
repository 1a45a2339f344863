import { armiesAfter, capDice, mostDiceFor } from './armies.js';
import type { LegalBattle } from './check.js';
import { throwDice, type Face, type Random } from './die.js';
import { diceChanged, withChanges, type DieChange } from './expert.js';
import { compareDice } from './pair.js';
import { resolveLegalRoll, type ResolvedRoll } from './roll.js';
import { type BySide, bySide, type Losses } from './side.js';
import type { VariantId } from './variant.js';

/** One roll of a battle. It keeps its own army counts and rules, so later edits leave it alone. */
export interface Roll {
  readonly thrown: BySide<readonly Face[]>;
  readonly changes: readonly DieChange[];
  /** Before the roll; `null` for a side not counted. */
  readonly armies: BySide<number | null>;
  readonly variant: VariantId;
}

export function replay({ thrown, changes, armies, variant }: Roll): ResolvedRoll {
  const faces = { ...thrown, attacker: withChanges(thrown.attacker, changes) };
  const changed = diceChanged(thrown.attacker, changes);
  return { ...resolveLegalRoll({ faces, armies, variant }), changed };
}

/** Rolls until a capture or the count to stop at. */
export function rollOut(battle: LegalBattle, random: Random): Roll[] {
  const { stopAt, variant } = battle;
  const rules = capDice(variant, battle.dice);
  const rolls: Roll[] = [];
  let { armies } = battle;
  while (armies.defender > 0 && armies.attacker > stopAt) {
    const dice = mostDiceFor(armies, rules);
    const thrown = bySide((side) => throwDice(dice[side], random));
    rolls.push({ thrown, changes: [], armies, variant });
    armies = armiesAfter(armies, compareDice(thrown, rules).losses);
  }
  return rolls;
}

export type Outcome = 'captured' | 'repelled';

/** How a battle has ended with these armies left, if it has and they were counted. */
export function outcomeOf({ attacker, defender }: BySide<unknown>): Outcome | null {
  if (defender === 0) return 'captured';
  return attacker === 1 ? 'repelled' : null;
}

export function totalLosses(rolls: readonly Roll[]): Losses {
  const each = rolls.map((roll) => replay(roll).losses);
  return bySide((side) => each.reduce((sum, losses) => sum + losses[side], 0));
}
