import { canMoveIn } from '../rules/armies.js';
import { objectionTo, type DieChange } from '../rules/expert.js';
import { standingOf, type Fight } from '../rules/fight.js';
import { bySide } from '../rules/side.js';
import { fightShown, optionsUsedIn } from './battle-selectors.js';
import { NO_ROUND } from './battle-state.js';
import type { Action } from './state.js';

/** Takes back the latest thing done: the move in, or the roll. */
export const undo: Action = changeFight((fight) => {
  if (fight.movedIn !== null) return { ...fight, movedIn: null };
  const rounds = fight.rounds.slice(0, -1);
  return rounds.length > 0 ? { ...fight, rounds, calledOff: false } : null;
});

export function setCalledOff(calledOff: boolean): Action {
  return changeFight((fight) => ({ ...fight, calledOff, stopAt: 1 }));
}

export function moveIn(count: number): Action {
  return changeFight((fight) =>
    canMoveIn(count, standingOf(fight).moveIn) ? { ...fight, movedIn: count } : fight,
  );
}

export function changeLatestDie(change: DieChange): Action {
  return (state) =>
    changeFight((fight) =>
      objectionTo('attacker', change.option, { options: state.options, used: optionsUsedIn(fight) })
        ? fight
        : withLatestChanges(fight, (changes) => [...changes, change]),
    )(state);
}

export const undoLatestChange: Action = changeFight((fight) =>
  withLatestChanges(fight, (changes) => changes.slice(0, -1)),
);

export const newBattle: Action = changeFight(() => null);

export const resumeFight: Action = ({ battle }) =>
  battle.fight
    ? { variant: battle.fight.variant, battle: { ...battle, ...NO_ROUND, showsFight: true } }
    : {};

/** Where `change` gives `null`, the fight is dropped and its starting armies are offered again. */
function changeFight(change: (fight: Fight) => Fight | null): Action {
  return ({ battle, variant }) => {
    const before = fightShown({ battle, variant });
    if (!before) return {};
    const fight = change(before);
    const armies = bySide((side) => String(before.start[side]));
    return { battle: { ...battle, ...NO_ROUND, fight, showsFight: fight !== null, armies } };
  };
}

function withLatestChanges(
  fight: Fight,
  change: (changes: readonly DieChange[]) => DieChange[],
): Fight {
  const last = fight.rounds.length - 1;
  const rounds = fight.rounds.map((round, at) =>
    at === last ? { ...round, changes: change(round.changes ?? []) } : round,
  );
  return { ...fight, rounds, movedIn: null };
}
