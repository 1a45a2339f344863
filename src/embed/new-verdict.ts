import { replay } from '../rules/battle.js';
import { type Losses, sameLosses } from '../rules/side.js';
import type { TutorState } from '../store/state.js';
import { settledRoll } from '../store/table/entry.js';
import { rollsOf, tableInView } from '../store/table/selectors.js';

/** The losses of each roll that a change of state has settled or changed. Undo brings no news. */
export function newVerdicts(state: TutorState, before: TutorState): Losses[] {
  const { earlier, battle, past } = tableInView(state);
  const moment = past.at(-1);
  const isNewAction = moment && ![...before.table.past, ...before.shown.past].includes(moment);
  const isNewRules = state.variant !== before.variant && battle === tableInView(before).battle;
  const was = isNewAction
    ? moment
    : isNewRules && { earlier: earlier.length, rolls: battle.rolls.length, battle };
  if (!was || was.earlier !== earlier.length || 'ended' in was || state.place.view !== 'battle') {
    return [];
  }

  const last = settledRoll(was.battle.entry, isNewAction ? state.variant : before.variant);
  const known = was.rolls + Number(last !== null && !was.battle.entry.isGiven);
  const now = settledRoll(battle.entry, state.variant);
  const isSameRoll =
    last && battle.rolls.length === was.rolls && battle.entry.isGiven === was.battle.entry.isGiven;
  if (isSameRoll) return now && !sameLosses(now.losses, last.losses) ? [now.losses] : [];
  // Another roll is news even when it costs the same as the last.
  return rollsOf(battle, state.variant)
    .slice(known)
    .map((roll) => replay(roll).losses);
}
