import { beginBrazil, type Brazil } from '../../tutor/learn/brazil.js';
import type { Progress } from '../../tutor/learn/progress.js';
import type { Activity, ActivityId } from '../../tutor/learn/activity.js';
import type { Run } from '../../tutor/map/run.js';
import type { MapChapter } from '../../tutor/map/lessons.js';

export interface LearnState {
  readonly progress: Progress;
  readonly activities: Readonly<Partial<Record<ActivityId, Activity>>>;
  readonly brazil: Brazil;
  readonly runs: Readonly<Partial<Record<MapChapter, Run>>>;
}

export const NOTHING_LEARNED: LearnState = {
  progress: { finished: [], stars: {}, doubts: {}, check: null },
  activities: {},
  runs: {},
  brazil: beginBrazil('attacker'),
};
