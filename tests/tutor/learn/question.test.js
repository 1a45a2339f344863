import { describe, expect, test } from 'vitest';
import { checkBattle, checkRoll } from '../../../src/rules/check.js';
import { between, shuffle } from '../../../src/tutor/learn/chance.js';
import { resolveExerciseRoll } from '../../../src/tutor/learn/exercise.js';
import { anotherLike, probeFor } from '../../../src/tutor/learn/generate.js';
import { exposes, grade } from '../../../src/tutor/learn/grade.js';
import { LESSONS } from '../../../src/tutor/learn/lessons.js';
import { followUp, pose, questionOn } from '../../../src/tutor/learn/question.js';
import { seeded } from '../../seeded.js';
import { DICE_BELIEFS, SEEDS, believerIn, expert, roll, sides } from './learners.js';

const EXERCISES = Object.values(LESSONS).flatMap((lesson) => lesson.exercises);
const example = { kind: 'predict', roll: roll([6, 4, 1], [6, 2]) };
const isLegal = (it) => (it.roll ? checkRoll(it.roll) : checkBattle(it.armies)).ok;
const overSeeds = (draw) => new Set(SEEDS.map((seed) => draw(seeded(seed))));

test('chance reaches both ends of a range, and every order', () => {
  expect(overSeeds((random) => between(2, 4, random))).toEqual(new Set([2, 3, 4]));
  expect(overSeeds((random) => shuffle([1, 2, 3], random).join('')).size).toBe(6);
});

test.each(DICE_BELIEFS)('a question on %s is legal, and catches a believer', (belief) => {
  for (const seed of SEEDS) {
    const { exercise, aim, options } = questionOn(belief, seeded(seed));
    const answer = believerIn(belief)(exercise);
    expect([isLegal(exercise), aim, grade(exercise, answer).shown]).toEqual([true, belief, belief]);
    const offered = exercise.kind === 'remove' ? [] : [answer, expert(exercise)];
    expect(options).toEqual(expect.arrayContaining(offered));
  }
});

test('losses are asked for both on the board and by choice', () => {
  const kinds = overSeeds((random) => probeFor('add-the-dice', random).kind);
  expect(kinds).toEqual(new Set(['remove', 'predict']));
});

test.each(EXERCISES)('another like %j is the same task on a different table', (exercise) => {
  const task = ({ roll: _roll, armies: _armies, ...rest }) => rest;
  for (const belief of [null, ...DICE_BELIEFS.filter((id) => exposes(exercise, id))]) {
    for (const seed of SEEDS) {
      const another = anotherLike(exercise, belief, seeded(seed));
      expect(another).not.toEqual(exercise);
      expect([task(another), isLegal(another)]).toEqual([task(exercise), true]);
      expect(belief === null || exposes(another, belief)).toBe(true);
      expect(makesSense(another)).toBe(true);
    }
  }
});

function makesSense({ kind, side, roll: thrown, armies }) {
  if (kind === 'hold') return armies.attacker > 3 && armies.defender > 1;
  if (kind === 'move-in') return resolveExerciseRoll(thrown).armiesLeft.defender === 0;
  if (kind === 'pair') return resolveExerciseRoll(thrown).pairs.length === 2;
  return kind !== 'judge-reroll' || resolveExerciseRoll(thrown).losses[side] > 0;
}

describe('options', () => {
  test('predictions are at least four, all different, with every believer’s among them', () => {
    for (const seed of SEEDS) {
      const exercise = anotherLike(example, null, seeded(seed));
      const options = pose(exercise, null, seeded(seed)).options.map((it) => JSON.stringify(it));
      const held = new Set(DICE_BELIEFS.map((id) => JSON.stringify(believerIn(id)(exercise))));
      expect(options).toEqual(expect.arrayContaining([...held]));
      expect(new Set(options).size).toBe(options.length);
      expect(options).toHaveLength(Math.max(4, held.size));
    }
  });

  test.each([
    [example, 4],
    [{ kind: 'judge-look', roll: example.roll }, 2],
    [{ kind: 'favorite', armies: sides(5, 5) }, 2],
    [{ kind: 'hold', armies: sides(5, 5) }, 2],
  ])('the right answer to %j turns up in all %i places', (exercise, count) => {
    const places = overSeeds((random) =>
      pose(exercise, null, random).options.findIndex((it) => grade(exercise, it).isRight),
    );
    expect(places).toEqual(new Set(Array(count).keys()));
  });

  test.each([
    [{ kind: 'announce', side: 'defender', armies: sides(5, 2) }, [1, 2, 3]],
    [{ kind: 'move-in', bound: 'most', roll: roll([6], [1], sides(4, 1)) }, [1, 2, 3, 4]],
  ])('the counts for %j are in order', (exercise, options) => {
    expect(pose(exercise, null, seeded(1)).options).toEqual(options);
  });
});

test.each([
  ['the belief shown', 'tie-costs-nobody', sides(1, 0), 'first-pair-only'],
  ['the first of several suspects', 'first-pair-only', sides(0, 2), 'attacker-wins-ties'],
  ['the suspect that was being tested', 'add-the-dice', sides(0, 2), 'add-the-dice'],
  ['the same belief, with no suspect', 'first-pair-only', sides(3, 3), 'first-pair-only'],
])('a follow-up tests %s', (_, aim, answer, expected) => {
  const next = followUp({ question: pose(example, aim, seeded(1)), answer }, seeded(2));
  expect([next.aim, exposes(next.exercise, expected)]).toEqual([expected, true]);
});
