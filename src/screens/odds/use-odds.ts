import { useMemo } from 'react';
import { useWords } from '../../components/parts.js';
import { oddsOfBattle } from '../../odds/battle-odds.js';
import { oddsOfRoute, routeOf } from '../../odds/route-odds.js';
import type { Plan } from '../../rules/check.js';

/** Recomputes `figure` only when the plan's contents change, and not for each die entered. */
export function useFigure<T>(plan: Plan, figure: (plan: Plan) => T): T {
  const written = JSON.stringify(plan);
  return useMemo(() => figure(JSON.parse(written) as Plan), [written, figure]);
}

export function useChance(plan: Plan): string {
  return useChanceText(plan)(useFigure(plan, chanceOf), plan.onward.length);
}

/** Formats a leg's chance. Each capture leaves an army behind, so a far leg can be exactly 0%. */
export function useChanceText({ armies }: Plan) {
  const { percent, wholePercent } = useWords();
  return (win: number, leg: number) => (armies.attacker - leg < 2 ? wholePercent(0) : percent(win));
}

function chanceOf(plan: Plan): number {
  return (plan.onward.length > 0 ? oddsOfRoute(routeOf(plan)) : oddsOfBattle(plan)).win;
}
