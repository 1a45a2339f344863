import { replay } from '../rules/battle.js';
import { type Losses, sameLosses } from '../rules/side.js';
import { rollsOf, verdictOn } from '../store/game/table.js';
import { gameInView, type TutorState } from '../store/state.js';

/** The losses of each roll that a change of state has settled or changed. Undo gives none. */
export function newVerdicts(state: TutorState, before: TutorState): Losses[] {
  if (!state.latest || state.latest === before.latest || state.latest.isUndone) return [];
  const [now, was] = [gameInView(state), gameInView(before)];
  switch (state.latest.move) {
    case 'die':
    case 'settle':
    case 'roll':
    case 'roll-out': {
      // A linked roll is no part of the battle that follows it.
      const known = before.page.preview?.isRoll ? 0 : rollsOf(was).length;
      return rollsOf(now)
        .slice(known)
        .map((roll) => replay(roll).losses);
    }
    case 'change-die':
    case 'rule-again': {
      const [losses, lossesBefore] = [verdictOn(now)?.losses, verdictOn(was)?.losses];
      return losses && !(lossesBefore && sameLosses(losses, lossesBefore)) ? [losses] : [];
    }
    default:
      return [];
  }
}
