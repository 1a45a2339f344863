import { armiesToRoll, capDice } from '../rules/armies.js';
import type { LegalBattle } from '../rules/check.js';
import { SIDES, bySide, type Armies } from '../rules/side.js';
import { LastFullRoll } from './last-full-roll.js';
import { NEGLIGIBLE } from './outcome.js';
import { oddsOfRoll } from './roll-odds.js';

type Arrive = (attacker: number, defender: number, chance: number) => void;

/** The fewest armies with which each side goes on rolling all the dice that it means to. */
export function leastForFullDice({ stopAt, dice, variant }: LegalBattle): Armies {
  const least = bySide((side) => armiesToRoll(side, capDice(variant, dice).mostDice[side]));
  return { ...least, attacker: Math.max(least.attacker, stopAt + 1) };
}

/**
 * Follows a battle for as long as both sides roll their full dice, and reports the armies left
 * wherever that ends. Armies only fall, so no earlier roll can have ended it.
 */
export function rollFullDice(battle: LegalBattle, arrive: Arrive): void {
  const { armies, dice, variant } = battle;
  const least = leastForFullDice(battle);
  const spare = bySide((side) => armies[side] - least[side]);
  if (SIDES.some((side) => spare[side] < 0)) return arrive(armies.attacker, armies.defender, 1);

  const { total, outcomes } = oddsOfRoll(capDice(variant, dice).mostDice, variant);
  const byAttackerLosses = outcomes.map(({ ways }) => ways / total);
  runShort(byAttackerLosses, spare.defender, spare.attacker, (short, lost, chance) => {
    arrive(armies.attacker - lost, least.defender - short, chance);
  });
  runShort(byAttackerLosses.toReversed(), spare.attacker, spare.defender, (short, lost, chance) => {
    // A roll that leaves both sides short was counted above.
    if (lost <= spare.defender) arrive(least.attacker - short, armies.defender - lost, chance);
  });
}

/** Reports each way for a side to fall `short` of its full dice on a roll of full dice. */
function runShort(
  oneRoll: readonly number[],
  spare: number,
  opponentSpare: number,
  report: (short: number, opponentLost: number, chance: number) => void,
): void {
  const pairs = oneRoll.length - 1;
  let hasBegun = false;
  const last = new LastFullRoll(oneRoll, spare);
  for (; last.opponentLost <= opponentSpare; last.roll()) {
    let isNegligible = true;
    for (let left = 0; left < pairs && last.opponentLost + left <= opponentSpare; left++) {
      const chance = last.chanceWith(left);
      if (chance < NEGLIGIBLE) continue;
      isNegligible = false;
      for (let won = 0; won < pairs - left; won++) {
        report(pairs - won - left, last.opponentLost + left + won, chance * (oneRoll[won] ?? 0));
      }
    }
    // The chances have a single peak, so once they are negligible again they stay so.
    if (hasBegun && isNegligible) return;
    hasBegun = !isNegligible;
  }
}
