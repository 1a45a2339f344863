import { canMoveIn } from '../../rules/armies.js';
import { objectionTo, type DieChange } from '../../rules/expert.js';
import { summarize, type Battle } from '../../rules/battle.js';
import { bySide } from '../../rules/side.js';
import { battleShown, optionsUsedIn } from './selectors.js';
import { NO_DICE } from './state.js';
import type { Action } from '../state.js';

/** Takes back the latest thing done: the move in, or the roll. */
export const undo: Action = changeBattle((current) => {
  if (current.movedIn !== null) return { ...current, movedIn: null };
  const rounds = current.rounds.slice(0, -1);
  return rounds.length > 0 ? { ...current, rounds, calledOff: false } : null;
});

export function setCalledOff(calledOff: boolean): Action {
  return changeBattle((current) => ({ ...current, calledOff, stopAt: 1 }));
}

export function moveIn(count: number): Action {
  return changeBattle((current) =>
    canMoveIn(count, summarize(current).moveIn) ? { ...current, movedIn: count } : current,
  );
}

export function changeLatestDie(change: DieChange): Action {
  return (state) =>
    changeBattle((current) =>
      objectionTo('attacker', change.option, {
        options: state.options,
        used: optionsUsedIn(current),
      })
        ? current
        : withLatestChanges(current, (changes) => [...changes, change]),
    )(state);
}

export const undoLatestChange: Action = changeBattle((current) =>
  withLatestChanges(current, (changes) => changes.slice(0, -1)),
);

export const newBattle: Action = changeBattle(() => null);

export const resumeBattle: Action = ({ battle }) =>
  battle.current
    ? { variant: battle.current.variant, battle: { ...battle, ...NO_DICE, showsCurrent: true } }
    : {};

/** Where `change` gives `null`, the battle is dropped and its starting armies are offered again. */
function changeBattle(change: (current: Battle) => Battle | null): Action {
  return ({ battle, variant }) => {
    const before = battleShown({ battle, variant });
    if (!before) return {};
    const current = change(before);
    const armies = bySide((side) => String(before.start[side]));
    return { battle: { ...battle, ...NO_DICE, current, showsCurrent: current !== null, armies } };
  };
}

function withLatestChanges(
  current: Battle,
  change: (changes: readonly DieChange[]) => DieChange[],
): Battle {
  const last = current.rounds.length - 1;
  const rounds = current.rounds.map((roll, at) =>
    at === last ? { ...roll, changes: change(roll.changes ?? []) } : roll,
  );
  return { ...current, rounds, movedIn: null };
}
