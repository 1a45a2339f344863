import { armiesToRoll } from '../rules/armies.js';
import type { LegalBattle } from '../rules/check.js';
import { SIDES, bySide, type Armies } from '../rules/side.js';
import { VARIANTS } from '../rules/variant.js';
import { LossBand, NEGLIGIBLE } from './loss-band.js';
import { meanLosses, oddsOfRoll } from './roll-odds.js';

type Arrive = (attacker: number, defender: number, chance: number) => void;

/** The fewest armies with which each side goes on rolling all the dice that its variant has. */
export function leastForFullDice({ stopAt, variant }: LegalBattle): Armies {
  const least = bySide((side) => armiesToRoll(side, VARIANTS[variant].mostDice[side]));
  return { ...least, attacker: Math.max(least.attacker, stopAt + 1) };
}

/**
 * Follows a battle for as long as both sides roll their full dice, and reports the armies left
 * wherever that ends. Every such roll removes the same number of armies, so the attacker's losses
 * alone tell one position from another.
 */
export function rollFullDice(battle: LegalBattle, arrive: Arrive): void {
  const { armies, variant } = battle;
  const least = leastForFullDice(battle);
  const spare = bySide((side) => armies[side] - least[side]);
  if (SIDES.some((side) => spare[side] < 0)) return arrive(armies.attacker, armies.defender, 1);

  const dice = VARIANTS[variant].mostDice;
  const pairs = Math.min(dice.attacker, dice.defender);
  const odds = oddsOfRoll(dice, variant);
  const mean = meanLosses(odds);
  const rolls = Math.min(...SIDES.map((side) => safeRolls(spare[side], mean[side], pairs)));
  const band = new LossBand(odds, rolls, spare.attacker);

  for (let bothLost = (rolls + 1) * pairs; !band.isEmpty; bothLost += pairs) {
    band.roll();
    while (!band.isEmpty && band.most > spare.attacker) {
      const lost = band.most;
      arrive(armies.attacker - lost, armies.defender - (bothLost - lost), band.takeMost());
    }
    while (!band.isEmpty && bothLost - band.fewest > spare.defender) {
      const lost = band.fewest;
      arrive(armies.attacker - lost, armies.defender - (bothLost - lost), band.takeFewest());
    }
  }
}

/**
 * How many rolls a side can take with a negligible chance of losing more than `spare` armies.
 * By Hoeffding's inequality, n rolls cost it at most n × mean + √n × margin; this solves for n.
 */
function safeRolls(spare: number, mean: number, pairs: number): number {
  const margin = pairs * Math.sqrt(-Math.log(NEGLIGIBLE) / 2);
  const root = (Math.sqrt(margin ** 2 + 4 * mean * spare) - margin) / (2 * mean);
  return Math.floor(root ** 2);
}
