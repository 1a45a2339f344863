import { useMemo } from 'react';
import { oddsOfBattle } from '../../odds/battle-odds.js';
import { oddsOfRoute, routeOf } from '../../odds/route-odds.js';
import { percent } from '../../rulebook/wording.js';
import type { Plan } from '../../rules/check.js';
import { oddsText } from '../../text/odds.js';

/** Works `figure` out again only for a plan that differs, and not for each die entered. */
export function useFigure<T>(plan: Plan, figure: (plan: Plan) => T): T {
  const written = JSON.stringify(plan);
  return useMemo(() => figure(JSON.parse(written) as Plan), [written, figure]);
}

export function useChance(plan: Plan): string {
  return useFigure(plan, chanceOf);
}

/** Each capture leaves an army behind, so some territories are out of all reach. */
export function chanceShown(plan: Plan, win: number, leg: number): string {
  return plan.armies.attacker - leg < 2 ? oddsText.noChance : percent(win);
}

function chanceOf(plan: Plan): string {
  const { win } = plan.onward.length > 0 ? oddsOfRoute(routeOf(plan)) : oddsOfBattle(plan);
  return chanceShown(plan, win, plan.onward.length);
}
