import { describe, expect, test } from 'vitest';
import { RULING_IDS } from '../../../src/rulebook/rulebook.js';
import { checkBattle, checkRoll } from '../../../src/rules/check.js';
import { explanationOf } from '../../../src/text/en/learn/feedback.js';
import { LESSON_TEXT } from '../../../src/text/en/learn/lessons.js';
import { promptOf } from '../../../src/text/en/learn/prompts.js';
import { BELIEFS } from '../../../src/tutor/learn/belief.js';
import { resolveExerciseRoll } from '../../../src/tutor/learn/exercise.js';
import { exposes, grade } from '../../../src/tutor/learn/grade.js';
import { varyExercises } from '../../../src/tutor/learn/generate.js';
import {
  CORE_LESSONS,
  LESSONS,
  LESSON_IDS,
  lessonCorrecting,
} from '../../../src/tutor/learn/lessons.js';
import { pose } from '../../../src/tutor/learn/question.js';
import { isActivityId } from '../../../src/tutor/learn/activity.js';
import { seeded } from '../../seeded.js';
import { DICE_BELIEFS, expert } from './learners.js';

test('the public addresses stay as they are', () => {
  expect(LESSON_IDS.join(' ')).toBe(
    'first-roll ties pairing how-many-dice capture second-pair spare-dice re-rolls the-edge',
  );
  expect([...LESSON_IDS, 'check', 'practice'].every(isActivityId)).toBe(true);
  expect(['constructor', '', null].some(isActivityId)).toBe(false);
});

test('the core is five lessons, begins with a throw, and corrects the three core misconceptions', () => {
  expect(CORE_LESSONS).toHaveLength(5);
  expect(LESSONS[CORE_LESSONS[0]].exercises[0].kind).toBe('throw');
  expect(CORE_LESSONS.flatMap((id) => LESSONS[id].corrects)).toEqual(
    expect.arrayContaining(['attacker-wins-ties', 'loses-more-than-rolled', 'defender-rerolls']),
  );
});

test('all fourteen beliefs have a ruling and a lesson', () => {
  expect(DICE_BELIEFS).toHaveLength(14);
  for (const belief of DICE_BELIEFS) {
    expect(RULING_IDS).toContain(BELIEFS[belief].ruling);
    expect(LESSON_IDS).toContain(lessonCorrecting(belief));
  }
});

describe.each(LESSON_IDS)('%s', (id) => {
  const { exercises, corrects, emblem } = LESSONS[id];

  test('is short, and has an emblem that could be a roll', () => {
    expect([2, 3, 4]).toContain(exercises.length);
    expect(LESSON_TEXT[id].hints.length).toBeLessThanOrEqual(exercises.length);
    const thrown = (faces) => faces.map((face) => face ?? 1);
    const faces = { attacker: thrown(emblem.attacker), defender: thrown(emblem.defender) };
    expect(checkRoll(faces).ok).toBe(true);
  });

  test('exposes each belief that it claims to correct, on dice that differ from run to run', () => {
    const runs = [1, 2, 3, 4, 5].map((seed) => varyExercises(exercises, seeded(seed)));
    const missed = runs.flatMap((run) =>
      corrects.filter((belief) => !run.some((it) => exposes(it, belief))),
    );
    expect(missed).toEqual([]);
    const hasDice = exercises.some(({ roll }) => roll);
    expect(new Set(runs.map((run) => JSON.stringify(run))).size > 1).toBe(hasDice);
  });

  test.each(exercises)('%j is legal, worded and can be solved', (exercise) => {
    expect((exercise.roll ? checkRoll(exercise.roll) : checkBattle(exercise.armies)).ok).toBe(true);
    expect(`${promptOf(exercise, 'Brazil')} ${explanationOf(exercise)}`).not.toMatch(
      /undefined|NaN/,
    );
    expect(exercise.kind === 'move-in' && !resolveExerciseRoll(exercise.roll).moveIn).toBe(false);

    const { options } = pose(exercise, null, seeded(1));
    const isOnTheBoard = ['throw', 'pair', 'remove'].includes(exercise.kind);
    expect(options.length === 0).toBe(isOnTheBoard);
    const right = options.filter((option) => grade(exercise, option).isRight);
    expect(right).toEqual(isOnTheBoard ? [] : [expert(exercise)]);
  });
});
