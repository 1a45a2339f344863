import { counted, number, quoted } from '../../rulebook/wording.js';
import type { Finding } from '../../tutor/learn/check.js';
import { LESSONS, LESSON_IDS, isLessonId, type LessonId } from '../../tutor/learn/lessons.js';
import type { Score } from '../../tutor/learn/progress.js';
import type { ActivityId } from '../../tutor/learn/activity.js';

const FINDINGS: Readonly<Record<Finding, string>> = {
  tripping: 'Still trips you',
  unsettled: 'Worth another look',
  mastered: 'Mastered',
};

const lessons = (count: number) => counted(count, 'lesson', 'lessons');
const score = ({ right, asked }: Score) => `${number(right)} of ${number(asked)}`;

export function titleOf(id: ActivityId): string {
  if (isLessonId(id)) return `Lesson ${LESSON_IDS.indexOf(id) + 1} · ${LESSONS[id].title}`;
  return id === 'check' ? 'Final check' : 'Practice';
}

export const courseText = {
  heading: 'Learn to referee any roll',
  pitch: (count: number) => `${lessons(count)} in about five minutes.`,
  standing: (done: number, count: number) => `${number(done)} of ${lessons(count)} done`,
  start: 'Start',
  resume: 'Continue',
  takeCheck: 'Take the final check',
  practice: 'Keep practicing',
  lessons: 'Lessons',
  finished: 'done',
  aboutCheck: (questions: number) =>
    `${counted(questions, 'question', 'questions')} that find what still trips you.`,
  lastCheck: (last: Score) => `Last time: ${score(last)} right.`,
  aboutPractice: (shown: number) =>
    shown === 0
      ? 'Fresh rolls, for as long as you like.'
      : `Fresh rolls, leaning toward ${counted(shown, 'mistake', 'mistakes')} that you made.`,
  unknownLabel: 'Not understood',
  unknown: (id: string) => `There is no lesson called ${quoted(id)}. Here are all the lessons.`,
  classicOnly: 'Lessons teach the classic rules, not the variant that you chose.',
};

export const resetText = {
  reset: 'Reset progress',
  question: 'Forget your finished lessons, mistakes and score?',
  confirm: 'Yes, reset',
  cancel: 'Keep them',
  done: 'Your progress is reset.',
};

export const activityText = {
  back: 'All lessons',
  position: (at: number, count: number) => `Question ${at + 1} of ${count}`,
  tally: (soFar: Score) => `${score(soFar)} right`,
  lessonDone: 'Lesson done',
  nextLesson: (id: LessonId) => `Next: ${LESSONS[id].title}`,
  again: 'Do it again',
};

export const summaryText = {
  score: (result: Score) => `${score(result)} right`,
  verdict: ({ right, asked }: Score) =>
    right === asked ? 'You can referee any roll.' : 'Here is what to look at next.',
  findings: FINDINGS,
  review: (id: LessonId) => `Review: ${LESSONS[id].title}`,
  again: 'Take it again',
};
