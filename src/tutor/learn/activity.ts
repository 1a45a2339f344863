import type { Random } from '../../rules/die.js';
import { finalCheck, scoreOf } from './check.js';
import type { Answer } from './exercise.js';
import { varyExercises } from './generate.js';
import { exposes, grade } from './grade.js';
import { CORE_LESSONS, LESSONS, isLessonId, type LessonId } from './lessons.js';
import {
  recordAttempt,
  beliefToPractice,
  MOST_STARS,
  type Progress,
  starsFor,
  withFinished,
} from './progress.js';
import { followUp, pose, questionOn, type Attempt, type Question } from './question.js';

export type ActivityId = LessonId | 'check' | 'practice';

/** One go at a lesson, the final check or practice. */
export interface Activity {
  readonly id: ActivityId;
  /** The current question comes first. The activity is over when there are none. */
  readonly ahead: readonly Question[];
  /** The answer to the current question, once it is given. */
  readonly answer: Answer | null;
  /** The attempts that the learner has moved on from. */
  readonly behind: readonly Attempt[];
}

export function isActivityId(id: unknown): id is ActivityId {
  return id === 'check' || id === 'practice' || isLessonId(id);
}

export function beginActivity(id: ActivityId, progress: Progress, random: Random): Activity {
  return { id, ahead: openingQuestions(id, progress, random), answer: null, behind: [] };
}

function attemptInHand({ ahead: [question], answer }: Activity): Attempt | null {
  return question && answer !== null ? { question, answer } : null;
}

/** Whether the current answer earns a retry: never in the check, nor twice running in practice. */
export function willRetry(activity: Activity): boolean {
  const attempt = attemptInHand(activity);
  if (activity.id === 'check' || attempt === null || isRight(attempt)) return false;
  // A position on the map has no variations, so it comes back later and not at once.
  if (attempt.question.exercise.kind === 'judge-move') return false;
  const previous = activity.behind.at(-1);
  return activity.id !== 'practice' || previous === undefined || isRight(previous);
}

/** The progress with the current answer recorded. The last answer also finishes the activity. */
export function progressAfter(activity: Activity, before: Progress): Progress {
  const attempt = attemptInHand(activity);
  if (!attempt) return before;
  const progress = recordAttempt(before, attempt);
  if (activity.id === 'practice' || activity.ahead.length > 1 || willRetry(activity)) {
    return progress;
  }
  return activity.id === 'check'
    ? { ...progress, check: scoreOf([...activity.behind, attempt]) }
    : withFinished(progress, activity.id, starsFor(slipsIn(activity)));
}

export function advanceActivity(activity: Activity, progress: Progress, random: Random): Activity {
  const attempt = attemptInHand(activity);
  if (!attempt) return activity;
  const ahead = activity.ahead.slice(1);
  if (willRetry(activity)) {
    ahead.unshift(followUp(attempt, random));
  } else if (activity.id === 'practice') {
    ahead.push(questionOn(beliefToPractice(progress, attempt.question.aim, random), random));
  }
  return { ...activity, ahead, answer: null, behind: [...activity.behind, attempt] };
}

export function slipsIn({ behind }: Activity): number {
  return behind.filter((attempt) => !isRight(attempt)).length;
}

function isRight({ question, answer }: Attempt): boolean {
  return grade(question.exercise, answer).isRight;
}

function openingQuestions(id: ActivityId, progress: Progress, random: Random): Question[] {
  if (id === 'check') return finalCheck(random);
  if (id === 'practice') return [questionOn(beliefToPractice(progress, null, random), random)];
  const { exercises, corrects } = LESSONS[id];
  const questions = varyExercises(exercises, random).map((exercise) =>
    pose(exercise, corrects.find((belief) => exposes(exercise, belief)) ?? null, random),
  );
  const isLastChance = id === CORE_LESSONS.at(-1) && hasMissedATie(progress);
  return isLastChance ? [...questions, questionOn('attacker-wins-ties', random)] : questions;
}

/** Later right answers clear a doubt, so the stars of the lesson on ties are checked too. */
function hasMissedATie({ doubts, stars }: Progress): boolean {
  return (
    LESSONS.ties.corrects.some((belief) => belief in doubts) ||
    (stars.ties ?? MOST_STARS) < MOST_STARS
  );
}

/** How many questions are done. Outside the check, a missed one is asked again and does not count. */
export function questionsDone(activity: Activity): number {
  return activity.behind.length - (activity.id === 'check' ? 0 : slipsIn(activity));
}
