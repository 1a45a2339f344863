import * as v from 'valibot';
import type { Progress } from '../../tutor/learn/progress.js';
import { NOTHING_LEARNED } from '../learn/state.js';
import { type Format, latest } from './format.js';
import { count, parse } from './schemas.js';

const counts = v.pipe(
  v.custom((it) => !Array.isArray(it)),
  v.record(v.string(), v.pipe(count, v.minValue(1))),
);

const progress = v.object({
  finished: v.array(v.string()),
  // Version 1 had no stars.
  stars: v.optional(counts, {}),
  doubts: counts,
  check: v.nullable(
    v.pipe(
      v.object({ right: count, asked: count }),
      v.check(({ right, asked }) => asked > 0 && right <= asked),
    ),
  ),
});

/** Ids are not checked against the course: one that this release lacks is kept, and does no harm. */
export const PROGRESS_FORMAT: Format<Progress> = {
  part: 'progress',
  version: 2,
  blank: NOTHING_LEARNED.progress,
  pick: (state) => state.learn.progress,
  put:
    (value) =>
    ({ learn }) => ({ learn: { ...learn, progress: value } }),
  write: (value) => value,
  read(data) {
    const value = parse(progress, data);
    return value && { value };
  },
  merge: mergeProgress,
};

function mergeProgress(base: Progress, mine: Progress, theirs: Progress): Progress {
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
