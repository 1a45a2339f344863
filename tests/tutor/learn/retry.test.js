import { expect, test } from 'vitest';
import { findingsOf } from '../../../src/tutor/learn/check.js';
import { resolveExerciseRoll } from '../../../src/tutor/learn/exercise.js';
import { anotherLike } from '../../../src/tutor/learn/generate.js';
import { LESSONS } from '../../../src/tutor/learn/lessons.js';
import { questionOn } from '../../../src/tutor/learn/question.js';
import { beginActivity, advanceActivity, willRetry } from '../../../src/tutor/learn/activity.js';
import { solve } from '../../../src/tutor/learn/solve.js';
import { seeded } from '../../seeded.js';

const NO_PROGRESS = { finished: [], stars: {}, doubts: {}, check: null };
const NONSENSE = { attacker: 3, defender: 3 };
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

function shapeOf({ roll }) {
  const { faces, pairs } = resolveExerciseRoll(roll);
  return `${faces.attacker.length}v${faces.defender.length}, ${pairs.filter(({ tie }) => tie).length} tied`;
}

test.each([
  ['pairing', 1, null, '3v2, 0 tied'],
  ['ties', 0, 'attacker-wins-ties', '1v1, 1 tied'],
  ['ties', 1, 'tie-costs-nobody', '2v2, 2 tied'],
])('another try in %s, exercise %i, brings no new idea', (lesson, at, belief, shape) => {
  const shapes = SEEDS.map((seed) =>
    shapeOf(anotherLike(LESSONS[lesson].exercises[at], belief, seeded(seed))),
  );
  expect(new Set(shapes)).toEqual(new Set([shape]));
});

test('another try at the favorite has the same favorite', () => {
  const [exercise] = LESSONS['the-edge'].exercises;
  const favorites = SEEDS.map((seed) => solve(anotherLike(exercise, null, seeded(seed))).right);
  expect(new Set(favorites)).toEqual(new Set(['defender']));
});

test.each([
  ['practice', [true, false, false]],
  ['ties', [true, true, true]],
])('three misses running in %s are retried %j', (id, expected) => {
  const random = seeded(1);
  let activity = beginActivity(id, NO_PROGRESS, random);
  const retried = expected.map(() => {
    const missed = { ...activity, answer: NONSENSE };
    activity = advanceActivity(missed, NO_PROGRESS, random);
    return willRetry(missed);
  });
  expect(retried).toEqual(expected);
});

test('a ruling is not called mastered while its other question was missed', () => {
  const attempt = (belief, isRight) => {
    const question = questionOn(belief, seeded(1));
    return { question, answer: isRight ? solve(question.exercise).right : NONSENSE };
  };
  const { mastered } = findingsOf([
    attempt('attacker-wins-ties', true),
    attempt('tie-costs-nobody', false),
    attempt('add-the-dice', true),
  ]);
  expect(mastered).toEqual(['add-the-dice']);
});
