import { describe, expect, test } from 'vitest';
import { RULING_IDS } from '../../../src/rulebook/rulebook.js';
import { WORKED_EXAMPLE } from '../../../src/rulebook/worked-example.js';
import { checkBattle, checkRoll } from '../../../src/rules/check.js';
import { explanationOf } from '../../../src/text/learn/feedback.js';
import { promptOf } from '../../../src/text/learn/prompts.js';
import { BELIEFS, BELIEF_IDS } from '../../../src/tutor/learn/belief.js';
import { resolveExerciseRoll } from '../../../src/tutor/learn/exercise.js';
import { exposes, grade } from '../../../src/tutor/learn/grade.js';
import { LESSONS, LESSON_IDS, lessonsCorrecting } from '../../../src/tutor/learn/lessons.js';
import { pose } from '../../../src/tutor/learn/question.js';
import { isActivityId } from '../../../src/tutor/learn/activity.js';
import { seeded } from '../../seeded.js';
import { expert } from './learners.js';

test('the public addresses stay as they are', () => {
  expect(LESSON_IDS.join(' ')).toBe(
    'first-roll ties pairing second-pair spare-dice how-many-dice re-rolls capture the-edge',
  );
  expect([...LESSON_IDS, 'check', 'practice'].every(isActivityId)).toBe(true);
  expect(['constructor', '', null].some(isActivityId)).toBe(false);
});

test('the first lesson does a whole roll, and the worked example comes later', () => {
  const kinds = LESSONS['first-roll'].exercises.map(({ kind }) => kind);
  expect(kinds).toEqual(['announce', 'throw', 'pair', 'remove']);
  expect(LESSONS['second-pair'].exercises[0].roll).toBe(WORKED_EXAMPLE);
});

test('all fourteen beliefs have a ruling and exactly one lesson', () => {
  expect(BELIEF_IDS).toHaveLength(14);
  for (const belief of BELIEF_IDS) {
    expect(RULING_IDS).toContain(BELIEFS[belief].ruling);
    expect(lessonsCorrecting(belief)).toHaveLength(1);
  }
});

describe.each(LESSON_IDS)('%s', (id) => {
  const { exercises, corrects, emblem } = LESSONS[id];

  test('is short, and has an emblem that could be a roll', () => {
    expect([2, 3, 4]).toContain(exercises.length);
    expect(LESSONS[id].hints.length).toBeLessThanOrEqual(exercises.length);
    const thrown = (faces) => faces.map((face) => face ?? 1);
    const faces = { attacker: thrown(emblem.attacker), defender: thrown(emblem.defender) };
    expect(checkRoll(faces).ok).toBe(true);
  });

  test('exposes each belief that it claims to correct', () => {
    const missed = corrects.filter((belief) => !exercises.some((it) => exposes(it, belief)));
    expect(missed).toEqual([]);
  });

  test.each(exercises)('%j is legal, worded and can be solved', (exercise) => {
    expect((exercise.roll ? checkRoll(exercise.roll) : checkBattle(exercise.armies)).ok).toBe(true);
    expect(`${promptOf(exercise)} ${explanationOf(exercise)}`).not.toMatch(/undefined|NaN/);
    expect(exercise.kind === 'move-in' && !resolveExerciseRoll(exercise.roll).moveIn).toBe(false);

    const { options } = pose(exercise, null, seeded(1));
    const isOnTheBoard = ['throw', 'pair', 'remove'].includes(exercise.kind);
    expect(options.length === 0).toBe(isOnTheBoard);
    const right = options.filter((option) => grade(exercise, option).isRight);
    expect(right).toEqual(isOnTheBoard ? [] : [expert(exercise)]);
  });
});
