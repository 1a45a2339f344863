import { canMoveIn } from '../../rules/armies.js';
import { armiesAtHome, type Battle, summarize } from '../../rules/battle.js';
import { type DieChange, objectionTo } from '../../rules/expert.js';
import { bySide } from '../../rules/side.js';
import { optionsUsedIn } from '../../rules/turn.js';
import { type Action, inOrder } from '../state.js';
import { changeBattle, step } from './edit.js';
import { battleShown } from './selectors.js';
import { NEW_BATTLE, showingTurn } from './state.js';

export const callOff: Action = changeBattle((current) => ({ ...current, calledOff: true }));

/** A limit that was reached is lifted, or it would stop the attack again at once. */
export const carryOn: Action = step((battle, state) => {
  const current = battleShown(state);
  if (!current) return null;
  const stopAt = summarize(current).armies.attacker > current.stopAt ? current.stopAt : 1;
  return showingTurn(battle, battle.turn.with(-1, { ...current, stopAt, calledOff: false }));
});

export function moveIn(count: number): Action {
  return changeBattle((current) =>
    canMoveIn(count, summarize(current).moveIn) ? { ...current, movedIn: count } : null,
  );
}

/** From the territory just captured, against the next on the route. */
export const attackOnward: Action = step(({ onward: [defender = '', ...onward] }, state) => {
  const movedIn = battleShown(state)?.movedIn;
  return movedIn
    ? { ...NEW_BATTLE, armies: { attacker: String(movedIn), defender }, onward }
    : null;
});

/** From the same territory, against another. */
export const attackAgain: Action = step((_, state) => {
  const current = battleShown(state);
  return (
    current && { ...NEW_BATTLE, armies: { attacker: String(armiesAtHome(current)), defender: '' } }
  );
});

/** An earlier battle of the turn, from where it stopped. Its counts can be mended, as they may have changed since. */
export function takeUp(stopped: Battle): Action {
  const { armies } = summarize(stopped);
  return inOrder(
    step(() => ({
      ...NEW_BATTLE,
      armies: bySide((side) => String(armies[side])),
      onward: stopped.onward.map(String),
    })),
    () => ({ variant: stopped.variant }),
  );
}

export const newBattle: Action = step(() => NEW_BATTLE);

export const endTurn: Action = step(() => ({ ...NEW_BATTLE, turn: [] }));

export function changeLatestDie(change: DieChange): Action {
  return changeBattle((current, { options, battle }) =>
    objectionTo('attacker', change.option, { options, used: optionsUsedIn(battle.turn) })
      ? null
      : withLatestChanges(current, (changes) => [...changes, change]),
  );
}

export const undoLatestChange: Action = changeBattle((current) =>
  withLatestChanges(current, (changes) => changes.slice(0, -1)),
);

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
