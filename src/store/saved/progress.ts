import { isCount } from '../../rules/armies.js';
import { fieldsOf } from '../../rules/violation.js';
import type { Progress, Score } from '../../tutor/learn/progress.js';
import type { Format } from './format.js';

/** Ids are not checked against the course: one that this release lacks is kept, and does no harm. */
export const PROGRESS_FORMAT: Format = {
  key: 'risk-dice-tutor:progress',
  version: 1,
  pick: (state) => state.learn.progress,
  restore: ({ finished, doubts, check }) =>
    isIdList(finished) && isDoubts(doubts) && (check === null || isScore(check))
      ? ({ learn }) => ({ learn: { ...learn, progress: { finished, doubts, check } } })
      : null,
};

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
