import {
  armies,
  counted,
  diceCovered,
  inWords,
  number,
  percent,
  quoted,
  ROLES,
} from '../wording.js';
import type { BrazilStatus } from '../../../tutor/learn/brazil.js';
import type { Armies, BySide, Side } from '../../../rules/side.js';
import type { Finding } from '../../../tutor/learn/check.js';
import {
  type Chapter,
  CORE_LESSONS,
  isLessonId,
  type LessonId,
  LESSONS,
} from '../../../tutor/learn/lessons.js';
import { MOST_STARS, type Score } from '../../../tutor/learn/progress.js';
import type { ActivityId } from '../../../tutor/learn/activity.js';
import { isMapChapter, MAP_CHAPTERS } from '../../../tutor/map/lessons.js';
import { LESSON_TEXT } from './lessons.js';
import { MAP_CHAPTER_TEXT } from './map.js';

const FINDINGS: Readonly<Record<Finding, string>> = {
  tripping: 'Still trips you',
  unsettled: 'Worth another look',
  mastered: 'Mastered',
};

const lessons = (count: number) => counted(count, 'lesson', 'lessons');
const score = ({ right, asked }: Score) => `${number(right)} of ${number(asked)}`;

export function nameOfChapter(id: Chapter): string {
  if (isMapChapter(id)) return MAP_CHAPTER_TEXT[id].title;
  return id === 'brazil' ? brazilText.title('attacker') : LESSON_TEXT[id].title;
}

export function titleOf(id: ActivityId): string {
  if (!isLessonId(id)) return id === 'check' ? 'Final check' : 'Practice';
  return `${LESSONS[id].isBonus ? 'Bonus' : `Lesson ${CORE_LESSONS.indexOf(id) + 1}`} · ${LESSON_TEXT[id].title}`;
}

export const courseText = {
  heading: 'Learn to fight a battle',
  pitch: (count: number) =>
    `It takes ${inWords(count)} short lessons, and ends in a battle of your own.`,
  standing: (done: number, count: number) => `You have done ${number(done)} of ${lessons(count)}.`,
  turn: 'Play a turn',
  aboutTurn: 'Learn the rest of the game in five minutes, on a small map.',
  beginTurn: 'Start on the map',
  dice: 'Fight a battle',
  bonus: 'More on the dice',
  practice: 'Keep practicing',
  lessons: 'Lessons',
  aboutCheck: (questions: number) =>
    `These ${counted(questions, 'question', 'questions')} find what still trips you.`,
  lastCheck: (last: Score) => `Last time you had ${score(last)} right.`,
  aboutPractice: (shown: number) =>
    shown === 0
      ? 'You get fresh rolls, for as long as you like.'
      : `Fresh questions go back over ${counted(shown, 'mistake', 'mistakes')} that you made.`,
  unknownLabel: 'Not understood',
  unknown: (id: string) => `There is no lesson called ${quoted(id)}. Here are all the lessons.`,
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
  stars: (earned: number) =>
    earned > 0 ? `${counted(earned, 'star', 'stars')} of ${MOST_STARS}` : 'not done yet',
  classicOnly: (title: string) => `${title} · by the classic rules`,
  next(id: Chapter | 'check' | 'practice') {
    if (id === 'check' || id === 'practice') {
      return id === 'check' ? 'Take the final check' : courseText.practice;
    }
    if (id === MAP_CHAPTERS[0]) return `Next: ${courseText.turn}`;
    return `${isLessonId(id) && LESSONS[id].isBonus ? 'Bonus' : 'Next'}: ${nameOfChapter(id)}`;
  },
  again: 'Replay',
};

export const brazilText = {
  title: (side: Side): string => (side === 'attacker' ? 'Capture Brazil' : 'Hold Brazil'),
  advice: (side: Side, attackDice: number, hasRolled: boolean) =>
    side === 'defender'
      ? `You defend. The attacker rolls ${attackDice}.`
      : hasRolled
        ? null
        : 'You attack. More dice are stronger.',
  prompt(stage: string, side: Side, hasRolled: boolean, counts: BySide<number>) {
    if (stage === 'roll') return `It is ${diceCovered(counts)}. Roll them!`;
    if (stage === 'move-in') return 'It is captured! How many armies move in?';
    if (stage === 'remove') return 'Remove the armies that are lost.';
    if (!hasRolled) return 'How many dice will you roll?';
    return side === 'attacker'
      ? 'How many dice will you roll now? You can also stop.'
      : 'Peru attacks again. How many dice will you roll?';
  },
  result(side: Side, status: BrazilStatus): string {
    if (status === 'called-off') return 'You stopped, and risked no more armies.';
    if (status === 'captured') {
      return side === 'attacker' ? 'Brazil is yours!' : 'Brazil fell to the dice.';
    }
    return side === 'attacker' ? 'Brazil held. One army cannot attack.' : 'You held Brazil!';
  },
  odds: (side: Side, start: Armies, win: number) =>
    side === 'attacker'
      ? `Fought to the end with all their dice, ${armies(start.attacker)} beat ${start.defender} about ${percent(win, 0)} of the time.`
      : `With all their dice, ${armies(start.defender)} hold off ${start.attacker} about ${percent(1 - win, 0)} of the time.`,
  retry: 'Try again',
  again: 'Play again',
  playAs: (side: Side) => `Play as ${ROLES[side]}`,
};

export const summaryText = {
  score: (result: Score) => `${score(result)} right`,
  verdict: ({ right, asked }: Score): string =>
    right === asked ? 'You can referee any roll.' : 'Here is what to look at next.',
  findings: FINDINGS,
  review: (id: LessonId) => `Review: ${LESSON_TEXT[id].title}`,
  again: 'Take it again',
};
