import type { Progress } from '../../tutor/learn/progress.js';
import type { Run, RunId } from '../../tutor/learn/run.js';

export interface LearnState {
  readonly progress: Progress;
  /** Held for the visit, so that looking up a ruling does not cost the learner their place. */
  readonly runs: Readonly<Partial<Record<RunId, Run>>>;
}

export const NOTHING_LEARNED: LearnState = {
  progress: { finished: [], doubts: {}, check: null },
  runs: {},
};
