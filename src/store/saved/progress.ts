import { isCount } from '../../rules/armies.js';
import { fieldsOf } from '../../rules/violation.js';
import type { Progress, Score } from '../../tutor/learn/progress.js';
import { latest, type SharedFormat } from './format.js';

/** Ids are not checked against the course: one that this release lacks is kept, and does no harm. */
export const PROGRESS_FORMAT: SharedFormat = {
  part: 'progress',
  version: 2,
  pick: (state) => state.learn.progress,
  write: (state) => state.learn.progress,
  // Version 1 had no stars.
  restore: ({ finished, stars = {}, doubts, check }) =>
    isIdList(finished) && isCounts(stars) && isCounts(doubts) && (check === null || isScore(check))
      ? ({ learn }) => ({ learn: { ...learn, progress: { finished, stars, doubts, check } } })
      : null,
  merge: (base, { learn }, theirs) => ({
    learn: {
      ...learn,
      progress: merged(base.learn.progress, learn.progress, theirs.learn.progress),
    },
  }),
};

function merged(base: Progress, mine: Progress, theirs: Progress): Progress {
  const wasReset = (id: string) =>
    base.finished.includes(id) && !(mine.finished.includes(id) && theirs.finished.includes(id));
  const doubts = Object.keys({ ...theirs.doubts, ...mine.doubts }).map(
    (id) => [id, latest(base.doubts[id], mine.doubts[id], theirs.doubts[id]) ?? 0] as const,
  );
  const finished = [...new Set([...theirs.finished, ...mine.finished])].filter(
    (id) => !wasReset(id),
  );
  const stars = finished.map(
    (id) => [id, Math.max(mine.stars[id] ?? 0, theirs.stars[id] ?? 0)] as const,
  );
  return {
    finished,
    stars: Object.fromEntries(stars.filter(([, earned]) => earned > 0)),
    doubts: Object.fromEntries(doubts.filter(([, doubt]) => doubt > 0)),
    check: latest(base.check, mine.check, theirs.check),
  };
}

function isIdList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((id) => typeof id === 'string');
}

function isCounts(value: unknown): value is Record<string, number> {
  return value instanceof Object && !Array.isArray(value) && Object.values(value).every(isCount);
}

function isScore(value: unknown): value is Score {
  const { right, asked } = fieldsOf(value);
  return isCount(asked) && (right === 0 || (isCount(right) && right <= asked));
}
