import { dequal } from 'dequal/lite';
import { goTo } from '../navigation.js';
import { type Action, inOrder, type TutorState, type View } from '../state.js';
import { nextTurn } from '../table/battle.js';
import { undo } from '../table/undo.js';
import { FIRST_TURN, type Game, type Turn, undone, withTurn } from './state.js';

/** One action on the turn. One that `continues` the last, as a keystroke does, is taken back with it. */
export function editTurn(change: Partial<Turn>, continues = false): Action {
  return ({ game }) => {
    const turn = { ...game.turn, ...change };
    return { game: continues ? { ...game, turn } : withTurn(game, turn) };
  };
}

export function touch(now: number): Action {
  return ({ game }) => ({ game: { ...game, touchedAt: now } });
}

export const newGame: Action = inOrder(nextTurn, ({ game }) => ({
  game: { ...game, turn: FIRST_TURN },
}));

export function startNextTurn(on: View): Action {
  return inOrder(nextTurn, goTo(on));
}

/** What Undo would take back. */
export function lastChange({ turn, past }: Game): keyof Turn | 'end' | undefined {
  const last = past.at(-1);
  if (last?.clearedTable) return 'end';
  return (Object.keys(turn) as (keyof Turn)[]).find(
    (part) => !dequal(turn[part], last?.turn[part]),
  );
}

/** A turn cannot come back from under one that has dice in it. */
export function canUndo({ game, table }: TutorState): boolean {
  const last = game.past.at(-1);
  return last !== undefined && (!last.clearedTable || table.past.at(-1)?.ended !== undefined);
}

export const undoTurn: Action = (state) => {
  if (!canUndo(state)) return {};
  return state.game.past.at(-1)?.clearedTable
    ? undo({ ...state, isOnShow: false })
    : { game: undone(state.game) };
};
