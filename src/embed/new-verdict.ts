import { summarize } from '../rules/battle.js';
import type { ResolvedRoll } from '../rules/roll.js';
import { sameLosses, type Losses } from '../rules/side.js';
import { battleShown } from '../store/battle/selectors.js';
import { settledRoll } from '../store/roll/selectors.js';
import type { TutorState } from '../store/state.js';

/** The losses that a change of state has newly put on the screen, if any. */
export function newVerdict(state: TutorState, before: TutorState): Losses | null {
  if (state.place.view === 'roll') return ifChanged(lossesEntered(state), lossesEntered(before));
  if (state.place.view !== 'battle') return null;

  const [log, logBefore] = [logOf(state), logOf(before)];
  const latest = log.at(-1)?.losses ?? null;
  // Another roll is news even when it costs the same as the last.
  return log.length > logBefore.length ? latest : ifChanged(latest, logBefore.at(-1)?.losses);
}

function ifChanged(losses: Losses | null, before?: Losses | null): Losses | null {
  return losses && before && sameLosses(losses, before) ? null : losses;
}

function lossesEntered({ roll, variant }: TutorState): Losses | null {
  return settledRoll(roll.entry, variant)?.losses ?? null;
}

function logOf(state: TutorState): readonly ResolvedRoll[] {
  const battle = battleShown(state);
  return battle ? summarize(battle).log : [];
}
