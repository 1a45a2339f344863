import { useMemo } from 'react';
import { oddsOfBattle, type BattleOdds } from '../../odds/battle-odds.js';
import type { LegalBattle } from '../../rules/check.js';
import { percent } from '../../rulebook/wording.js';
import { oddsText } from '../../text/odds.js';

export function useOdds({
  armies: { attacker, defender },
  stopAt,
  variant,
}: LegalBattle): BattleOdds {
  return useMemo(
    () => oddsOfBattle({ armies: { attacker, defender }, stopAt, variant }),
    [attacker, defender, stopAt, variant],
  );
}

/** The one certain case: an attacker who is already at the count to stop at never rolls. */
export function isStopped({ armies, stopAt }: LegalBattle): boolean {
  return armies.attacker <= stopAt;
}

export function chanceShown(battle: LegalBattle, { win }: BattleOdds): string {
  return isStopped(battle) ? oddsText.noChance : percent(win);
}
