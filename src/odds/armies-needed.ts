import { armiesToRoll, capDice } from '../rules/armies.js';
import type { LegalRoute, Terms } from '../rules/check.js';
import type { Losses } from '../rules/side.js';
import type { VariantId } from '../rules/variant.js';
import { oddsOfBattle } from './battle-odds.js';
import { meanLosses, oddsOfRoll } from './roll-odds.js';
import { oddsOfRoute, type RouteOdds } from './route-odds.js';

interface Goal extends Terms {
  readonly defender: number;
  /** The wanted chance of a capture, from 0 to 1. */
  readonly chance: number;
}

/** The chance to plan for, where only one figure is given. */
export const GOOD_CHANCE = 0.8;
export const WANTED_CHANCES = [0.5, GOOD_CHANCE, 0.95];

/** No attack is certain, so a goal of certainty is met within the error of the odds. */
const AS_GOOD_AS_CERTAIN = 1 - 1e-9;

/** With equal armies the chance zigzags as they grow, but once this high it stays above a half. */
const CLEAR_FAVORITE = 0.75;

/** The fewest armies on the attacking territory that attack and capture with this chance. */
export function armiesNeeded(goal: Goal): number {
  const { defender, dice, variant } = goal;
  const chance = Math.min(goal.chance, AS_GOOD_AS_CERTAIN);
  const { mostDice } = capDice(variant, dice);
  // Armies held back beyond those needed for full dice do not change the odds: add them at the end.
  const stopAt = Math.min(goal.stopAt, armiesToRoll('attacker', mostDice.attacker));
  const fallsShort = (attacker: number) =>
    attacker <= stopAt ||
    oddsOfBattle({ armies: { attacker, defender }, stopAt, dice, variant }).win < chance;

  const guess = stopAt + 1 + lossesToAllowFor({ ...goal, chance });
  return fewestFrom(guess, fallsShort) + (goal.stopAt - stopAt);
}

/** Like `armiesNeeded`, to take every territory of a route. */
export function armiesForRoute(
  goal: Omit<Goal, 'defender'> & Pick<LegalRoute, 'defenders'>,
): number {
  const { defenders, chance, dice, variant } = goal;
  const forFirst = armiesNeeded({ ...goal, defender: defenders[0] ?? 1 });
  if (defenders.length === 1) return forFirst;
  const total = defenders.reduce((sum, armies) => sum + armies, 0);
  const plenty = forFirst + plentyAgainst(total, variant, dice) + defenders.length;
  const { outcomes } = oddsOfRoute({ ...goal, attacker: plenty });
  const fallsShort = (attacker: number) =>
    attacker < forFirst || oddsOfRoute({ ...goal, attacker }).win < chance;
  return fewestFrom(Math.max(forFirst, 2 + plenty - leftWith(chance, outcomes)), fallsShort);
}

/** The armies that the attacker keeps at least, with this chance. `outcomes` go worst to best. */
export function leftWith(chance: number, outcomes: RouteOdds['outcomes']): number {
  let within = 0;
  return (
    (outcomes.findLast(({ probability }) => (within += probability) >= chance) ?? outcomes[0])
      ?.attacker ?? 0
  );
}

function fewestFrom(guess: number, fallsShort: (attacker: number) => boolean): number {
  let attacker = guess;
  if (fallsShort(attacker)) {
    do attacker++;
    while (fallsShort(attacker));
  } else {
    while (!fallsShort(attacker - 1)) attacker--;
  }
  return attacker;
}

/** The size of equal armies from which the attacker stays the favorite, or `null` if none. */
export function favoriteFrom(variant: VariantId): number | null {
  const mean = meanLossesAtFullDice(variant);
  if (mean.attacker >= mean.defender) return null;
  let lastBehind = 1;
  for (let each = 2; ; each++) {
    const armies = { attacker: each, defender: each };
    const { win } = oddsOfBattle({ armies, stopAt: 1, variant });
    if (win <= 0.5) lastBehind = each;
    if (win >= CLEAR_FAVORITE) return lastBehind + 1;
  }
}

/**
 * The most that an attacker with armies to spare loses, with this chance. A real attack differs
 * only in its last few rolls, so this is a close first guess for the search.
 */
function lossesToAllowFor({ defender, chance, dice, variant }: Goal): number {
  const plenty = plentyAgainst(defender, variant, dice);
  const { outcomes } = oddsOfBattle({
    armies: { attacker: plenty, defender },
    stopAt: 1,
    dice,
    variant,
  });
  return plenty - leftWith(chance, outcomes);
}

function plentyAgainst(defenders: number, variant: VariantId, dice: Terms['dice']): number {
  const mean = meanLossesAtFullDice(variant, dice);
  return Math.ceil((2 * defenders * mean.attacker) / mean.defender) + 100;
}

function meanLossesAtFullDice(variant: VariantId, dice?: Terms['dice']): Losses {
  return meanLosses(oddsOfRoll(capDice(variant, dice).mostDice, variant));
}
