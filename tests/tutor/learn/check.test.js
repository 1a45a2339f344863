import { expect, test } from 'vitest';
import {
  CHECKED_BELIEFS,
  finalCheck,
  findingsOf,
  scoreOf,
} from '../../../src/tutor/learn/check.js';
import { MISCONCEPTION_IDS } from '../../../src/tutor/misconception.js';
import { seeded } from '../../seeded.js';
import { SEEDS, believerIn, expert, sides } from './learners.js';

const sit = (learner, seed) =>
  finalCheck(seeded(seed)).map((question) => ({ question, answer: learner(question.exercise) }));

test('it asks once about each classic misconception, the attack dice and moving in, in any order', () => {
  const orders = SEEDS.map((seed) => finalCheck(seeded(seed)).map(({ aim }) => aim));
  const classic = MISCONCEPTION_IDS.filter((id) => id !== 'defender-wins-ties');
  const beliefs = [...classic, 'three-armies-roll-three', 'one-army-moves-in'];
  for (const order of orders) {
    expect([order.length, new Set(order)]).toEqual([10, new Set(beliefs)]);
  }
  expect(new Set(orders.map(String)).size).toBe(SEEDS.length);
});

test.each(CHECKED_BELIEFS)('a believer in %s is told of that, and of nothing else', (belief) => {
  for (const seed of SEEDS) {
    const { tripping, mastered } = findingsOf(sit(believerIn(belief), seed));
    expect(tripping).toEqual([belief]);
    expect(mastered).not.toContain(belief);
  }
});

test('a learner who knows the rules is never accused', () => {
  for (const seed of SEEDS) {
    const attempts = sit(believerIn('nothing false'), seed);
    expect(scoreOf(attempts)).toEqual({ right: 10, asked: 10 });
    expect(findingsOf(attempts)).toEqual({
      tripping: [],
      unsettled: [],
      mastered: CHECKED_BELIEFS,
    });
  }
});

test('a slip that no belief explains is neither mastery nor an accusation', () => {
  const attempts = sit(expert, 1).map((attempt) =>
    attempt.question.aim === 'add-the-dice' ? { ...attempt, answer: sides(3, 3) } : attempt,
  );
  expect(scoreOf(attempts)).toEqual({ right: 9, asked: 10 });
  expect(findingsOf(attempts)).toMatchObject({ tripping: [], unsettled: ['add-the-dice'] });
});
