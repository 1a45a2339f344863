import { starsFor, withFinished } from '../../tutor/learn/progress.js';
import { beginRun, type Run } from '../../tutor/learn/run.js';
import type { MapChapter } from '../../tutor/learn/turn-lessons.js';
import type { Action } from '../state.js';

export function playOnMap(id: MapChapter, change: (run: Run) => Run): Action {
  return ({ learn }) => {
    const run = change(learn.runs[id] ?? beginRun(id));
    const progress =
      run.status === 'over'
        ? withFinished(learn.progress, id, starsFor(run.slips))
        : learn.progress;
    return { learn: { ...learn, runs: { ...learn.runs, [id]: run }, progress } };
  };
}
