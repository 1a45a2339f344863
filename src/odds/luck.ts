import type { LegalBattle } from '../rules/check.js';
import type { Armies } from '../rules/side.js';
import { oddsOfBattle } from './battle-odds.js';
import { chanceOf, winnerOf, worstFirst } from './outcome.js';

/** The chance that a battle goes this badly or worse for its loser. Below about 1e-18 it is 0. */
export function chanceOfThisOrWorse(battle: LegalBattle, end: Armies): number {
  const captured = winnerOf(end) === 'attacker';
  return chanceOf(
    oddsOfBattle(battle).outcomes.filter((outcome) =>
      captured ? worstFirst(outcome, end) >= 0 : worstFirst(outcome, end) <= 0,
    ),
  );
}
