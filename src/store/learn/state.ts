import type { Progress } from '../../tutor/learn/progress.js';

export interface LearnState {
  readonly progress: Progress;
}

export const NOTHING_LEARNED: LearnState = {
  progress: { finished: [], doubts: {}, check: null },
};
