import { isCount } from '../../rules/armies.js';
import { fieldsOf } from '../../rules/violation.js';
import type { Progress, Score } from '../../tutor/learn/progress.js';
import { latest, type SharedFormat } from './format.js';

/** Ids are not checked against the course: one that this release lacks is kept, and does no harm. */
export const PROGRESS_FORMAT: SharedFormat = {
  part: 'progress',
  version: 1,
  pick: (state) => state.learn.progress,
  restore: ({ finished, doubts, check }) =>
    isIdList(finished) && isDoubts(doubts) && (check === null || isScore(check))
      ? ({ learn }) => ({ learn: { ...learn, progress: { finished, doubts, check } } })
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
  return {
    finished: [...new Set([...theirs.finished, ...mine.finished])].filter((id) => !wasReset(id)),
    doubts: Object.fromEntries(doubts.filter(([, doubt]) => doubt > 0)),
    check: latest(base.check, mine.check, theirs.check),
  };
}

function isIdList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((id) => typeof id === 'string');
}

function isDoubts(value: unknown): value is Progress['doubts'] {
  return value instanceof Object && !Array.isArray(value) && Object.values(value).every(isCount);
}

function isScore(value: unknown): value is Score {
  const { right, asked } = fieldsOf(value);
  return isCount(asked) && (right === 0 || (isCount(right) && right <= asked));
}
