import { useMemo } from 'react';
import { oddsOfBattle, type BattleOdds } from '../../odds/battle-odds.js';
import { oddsOfRoute, type RouteOdds } from '../../odds/route-odds.js';
import { percent } from '../../rulebook/wording.js';
import type { LegalBattle, LegalRoute } from '../../rules/check.js';
import { isStopped } from '../../store/battle/selectors.js';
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

export function useRouteOdds(
  { attacker, defenders, variant }: LegalRoute,
  stopAt: number,
): RouteOdds {
  const listed = defenders.join();
  return useMemo(
    () => oddsOfRoute({ attacker, defenders: listed.split(',').map(Number), variant, stopAt }),
    [attacker, listed, variant, stopAt],
  );
}

export function chanceShown(battle: LegalBattle, { win }: BattleOdds): string {
  return isStopped(battle) ? oddsText.noChance : percent(win);
}

/** Each capture leaves an army behind, so some territories are out of all reach. */
export function chanceOfLeg({ attacker }: LegalRoute, { legs }: RouteOdds, leg: number): string {
  return attacker - leg < 2 ? oddsText.noChance : percent(legs[leg]?.win ?? 0);
}
