import { type Losses, sameLosses } from '../rules/side.js';
import { logOf } from '../rules/turn.js';
import { settledRoll } from '../store/roll/selectors.js';
import type { TutorState } from '../store/state.js';

/** The losses of each roll that a change of state has settled or changed. Undo brings no news. */
export function newVerdicts(state: TutorState, before: TutorState): Losses[] {
  if (state.place.view === 'roll') {
    const isUndo = state.roll.entry === before.roll.past.at(-1);
    return isUndo ? [] : ifChanged(lossesEntered(state), lossesEntered(before));
  }
  const [past, pastBefore] = [state.battle.past, before.battle.past];
  if (state.place.view !== 'battle' || past === pastBefore || past.length < pastBefore.length) {
    return [];
  }
  const [log, logBefore] = [logOf(state.battle.turn), logOf(before.battle.turn)];
  // Another roll is news even when it costs the same as the last.
  return log.length === logBefore.length
    ? ifChanged(log.at(-1)?.losses, logBefore.at(-1)?.losses)
    : log.slice(logBefore.length).map(({ losses }) => losses);
}

function ifChanged(losses?: Losses, before?: Losses): Losses[] {
  return !losses || (before && sameLosses(losses, before)) ? [] : [losses];
}

function lossesEntered({ roll, variant }: TutorState): Losses | undefined {
  return settledRoll(roll.entry, variant)?.losses;
}
