import type { Random } from '../../rules/die.js';
import { isMapMistake } from '../map/mistakes.js';
import { BELIEF_IDS, type BeliefId } from './belief.js';
import { oneOf } from './chance.js';
import { grade } from './grade.js';
import { type Chapter, CHAPTERS } from './lessons.js';
import type { Attempt } from './question.js';

export interface Score {
  readonly right: number;
  readonly asked: number;
}

/** Ids are plain strings here, so that ids saved by another release are kept. */
export interface Progress {
  readonly finished: readonly string[];
  /** The most stars earned in each chapter. One finished before stars existed has no entry. */
  readonly stars: Readonly<Record<string, number>>;
  /** For each false belief that the learner has shown, how many right answers will clear it. */
  readonly doubts: Readonly<Record<string, number>>;
  /** The latest final check. */
  readonly check: Score | null;
}

const DOUBT_PER_SLIP = 2;
const MOST_DOUBT = 4;
/** How many times likelier each point of doubt makes a belief in practice. */
const PRACTICE_WEIGHT = 6;

function doubtAbout(belief: BeliefId, { doubts }: Progress): number {
  return Math.min(doubts[belief] ?? 0, MOST_DOUBT);
}

/** A wrong answer adds doubt to the belief it reveals. A right one lowers it for the one tested. */
export function recordAttempt(progress: Progress, { question, answer }: Attempt): Progress {
  const { isRight, shown } = grade(question.exercise, answer);
  if (isRight) return question.aim ? withDoubt(progress, question.aim, -1) : progress;
  return shown ? withDoubt(progress, shown) : progress;
}

export function withDoubt(progress: Progress, belief: BeliefId, change = DOUBT_PER_SLIP): Progress {
  const { [belief]: _before, ...others } = progress.doubts;
  const doubt = Math.min(doubtAbout(belief, progress) + change, MOST_DOUBT);
  return { ...progress, doubts: doubt > 0 ? { ...others, [belief]: doubt } : others };
}

export const MOST_STARS = 3;

export function starsFor(slips: number): number {
  return Math.max(1, MOST_STARS - slips);
}

export function starsIn({ finished, stars }: Progress, id: Chapter): number {
  return stars[id] ?? Number(finished.includes(id));
}

export function withFinished(progress: Progress, id: Chapter, stars: number): Progress {
  return {
    ...progress,
    finished: [...new Set([...progress.finished, id])],
    stars: { ...progress.stars, [id]: Math.max(stars, starsIn(progress, id)) },
  };
}

export function chaptersLeft({ finished }: Progress): Chapter[] {
  return CHAPTERS.filter((id) => !finished.includes(id));
}

export function beliefsShown(progress: Progress): BeliefId[] {
  return BELIEF_IDS.filter((id) => doubtAbout(id, progress) > 0);
}

/**
 * Picks any belief but `last`, favoring those that the learner has shown. A mistake on the map is
 * picked only if the learner has made it.
 */
export function beliefToPractice(progress: Progress, last: BeliefId | null, random: Random) {
  const lots = BELIEF_IDS.filter((id) => id !== last).flatMap((id) =>
    Array.from(
      { length: Number(!isMapMistake(id)) + PRACTICE_WEIGHT * doubtAbout(id, progress) },
      () => id,
    ),
  );
  return oneOf(lots, random);
}
