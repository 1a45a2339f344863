import { starsFor, withDoubt, withFinished } from '../../tutor/learn/progress.js';
import type { MapChapter } from '../../tutor/map/lessons.js';
import { isMapMistake } from '../../tutor/map/mistakes.js';
import { beginRun, type Run } from '../../tutor/map/run.js';
import { type Action, gameInView } from '../state.js';

export function playOnMap(id: MapChapter, change: (run: Run) => Run): Action {
  return (state) => {
    const { learn } = state;
    const before = learn.runs[id] ?? beginRun(id, gameInView(state).rules.box);
    const run = change(before);
    if (run === before) return {};
    let { progress } = learn;
    if (run.slips > before.slips && isMapMistake(run.foul)) {
      progress = withDoubt(progress, run.foul);
    }
    if (run.status === 'over') progress = withFinished(progress, id, starsFor(run.slips));
    return { learn: { ...learn, runs: { ...learn.runs, [id]: run }, progress } };
  };
}
