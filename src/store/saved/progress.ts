import * as v from 'valibot';
import type { Progress } from '../../tutor/learn/progress.js';
import { latest, type SharedFormat } from './format.js';
import { count } from './table.js';

const counts = v.pipe(
  v.custom((it) => !Array.isArray(it)),
  v.record(v.string(), v.pipe(count, v.minValue(1))),
);

const progress = v.object({
  finished: v.array(v.string()),
  // Version 1 had none.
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
export const PROGRESS_FORMAT: SharedFormat = {
  part: 'progress',
  version: 2,
  pick: (state) => state.learn.progress,
  write: (state) => state.learn.progress,
  restore: (data) => {
    const parsed = v.safeParse(progress, data);
    return parsed.success
      ? ({ learn }) => ({ learn: { ...learn, progress: parsed.output } })
      : null;
  },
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
