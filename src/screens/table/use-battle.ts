import { createContext, use, useMemo } from 'react';
import { mainJob } from '../../store/game/battle.js';
import { outcomeIn, planOf, slotsOf, verdictOn } from '../../store/game/table.js';
import { gameInView } from '../../store/state.js';
import { useTutor } from '../context.js';

/** The game in view, and what is derived from it. `roll` is `null` until there is a verdict. */
export function useLatestBattle() {
  const game = useTutor(gameInView);
  const job = useTutor(mainJob);
  return useMemo(
    () => ({
      game,
      job,
      dice: game.dice,
      battle: game.battle,
      roll: verdictOn(game),
      slots: slotsOf(game),
      outcome: outcomeIn(game),
      plan: planOf(game),
    }),
    [game, job],
  );
}

export const DrawnBattle = createContext<ReturnType<typeof useLatestBattle> | null>(null);

/** Like `useLatestBattle`, but as drawn, which is one frame behind a new verdict. */
export function useBattle() {
  const drawn = use(DrawnBattle);
  if (!drawn) throw new Error('A part of the table must be inside <TableScreen>.');
  return drawn;
}
