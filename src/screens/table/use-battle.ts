import { createContext, use, useMemo } from 'react';
import { settledRoll } from '../../store/table/entry.js';
import { battleInView, outcomeIn, planOf, slotsOf } from '../../store/table/selectors.js';
import { useTutor } from '../context.js';

/** The battle in view, and what follows from it. `roll` is `null` until its dice are whole and legal. */
export function useLatestBattle() {
  const battle = useTutor(battleInView);
  const variant = useTutor((state) => state.variant);
  return useMemo(
    () => ({
      battle,
      entry: battle.entry,
      variant,
      roll: settledRoll(battle.entry, variant),
      slots: slotsOf(battle, variant),
      outcome: outcomeIn(battle.entry, variant),
      plan: planOf(battle, variant),
    }),
    [battle, variant],
  );
}

export const DrawnBattle = createContext<ReturnType<typeof useLatestBattle> | null>(null);

/** The same as it is drawn, which is one frame behind a new verdict. */
export function useBattle() {
  const drawn = use(DrawnBattle);
  if (!drawn) throw new Error('A part of the table must be inside <TableScreen>.');
  return drawn;
}
