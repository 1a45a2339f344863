import type { keepSaved } from './keep.js';
import { LESSONS_FORMAT } from './lessons.js';
import { PROGRESS_FORMAT } from './progress.js';

/** Restores what was saved of the courses, and saves it from then on. */
export function keepLearning({ keepToo }: ReturnType<typeof keepSaved>) {
  keepToo(PROGRESS_FORMAT);
  keepToo(LESSONS_FORMAT);
}
