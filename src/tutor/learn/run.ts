import type { Random } from '../../rules/die.js';
import { finalCheck, scoreOf } from './check.js';
import type { Answer } from './exercise.js';
import { exposes, grade } from './grade.js';
import { LESSONS, isLessonId, type LessonId } from './lessons.js';
import { afterAttempt, beliefToPractice, withFinished, type Progress } from './progress.js';
import { followUp, pose, questionOn, type Attempt, type Question } from './question.js';

export type RunId = LessonId | 'check' | 'practice';

/** One go at a lesson, the final check or practice. */
export interface Run {
  readonly id: RunId;
  /** The question in hand comes first. The run is over when there are none. */
  readonly ahead: readonly Question[];
  /** To the question in hand, once it is given. */
  readonly answer: Answer | null;
  /** The attempts that the learner has moved on from. */
  readonly behind: readonly Attempt[];
}

export function isRunId(id: unknown): id is RunId {
  return id === 'check' || id === 'practice' || isLessonId(id);
}

export function beginRun(id: RunId, progress: Progress, random: Random): Run {
  return { id, ahead: openingQuestions(id, progress, random), answer: null, behind: [] };
}

function attemptInHand({ ahead: [question], answer }: Run): Attempt | null {
  return question && answer !== null ? { question, answer } : null;
}

/** Whether the answer in hand earns another try. The check gives none, and practice does not nag. */
export function willRetry(run: Run): boolean {
  const attempt = attemptInHand(run);
  if (run.id === 'check' || attempt === null || isRight(attempt)) return false;
  const previous = run.behind.at(-1);
  return run.id !== 'practice' || previous === undefined || isRight(previous);
}

/** What the answer in hand does for the learner. The last answer counts without a further tap. */
export function progressAfter(run: Run, before: Progress): Progress {
  const attempt = attemptInHand(run);
  if (!attempt) return before;
  const progress = afterAttempt(before, attempt);
  if (run.id === 'practice' || run.ahead.length > 1 || willRetry(run)) return progress;
  return run.id === 'check'
    ? { ...progress, check: scoreOf([...run.behind, attempt]) }
    : withFinished(progress, run.id);
}

export function movedOn(run: Run, progress: Progress, random: Random): Run {
  const attempt = attemptInHand(run);
  if (!attempt) return run;
  const ahead = run.ahead.slice(1);
  if (willRetry(run)) {
    ahead.unshift(followUp(attempt, random));
  } else if (run.id === 'practice') {
    ahead.push(questionOn(beliefToPractice(progress, attempt.question.aim, random), random));
  }
  return { ...run, ahead, answer: null, behind: [...run.behind, attempt] };
}

function isRight({ question, answer }: Attempt): boolean {
  return grade(question.exercise, answer).isRight;
}

function openingQuestions(id: RunId, progress: Progress, random: Random): Question[] {
  if (id === 'check') return finalCheck(random);
  if (id === 'practice') return [questionOn(beliefToPractice(progress, null, random), random)];
  const { exercises, corrects } = LESSONS[id];
  return exercises.map((exercise) =>
    pose(exercise, corrects.find((belief) => exposes(exercise, belief)) ?? null, random),
  );
}
