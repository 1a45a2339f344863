import { beginBrazil, type Brazil } from '../../tutor/learn/brazil.js';
import type { Progress } from '../../tutor/learn/progress.js';
import type { Activity, ActivityId } from '../../tutor/learn/activity.js';

export interface LearnState {
  readonly progress: Progress;
  /** Held for the visit, so that looking up a ruling does not cost the learner their place. */
  readonly activities: Readonly<Partial<Record<ActivityId, Activity>>>;
  readonly brazil: Brazil;
}

export const NOTHING_LEARNED: LearnState = {
  progress: { finished: [], stars: {}, doubts: {}, check: null },
  activities: {},
  brazil: beginBrazil('attacker'),
};
