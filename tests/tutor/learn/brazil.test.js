import { describe, expect, test } from 'vitest';
import {
  takeAnswer,
  canStop,
  diceToThrow,
  exerciseIn,
  throwRound,
  callOff,
} from '../../../src/tutor/learn/brazil-moves.js';
import { standingIn, beginBrazil, stageOf } from '../../../src/tutor/learn/brazil.js';
import { grade } from '../../../src/tutor/learn/grade.js';
import { landingOn, seeded } from '../../seeded.js';
import { expert, SEEDS, sides } from './learners.js';

const beliefIn = ({ mistake }) => grade(mistake.exercise, mistake.answer).shown;
const roll = (brazil, dice, ...faces) => throwRound(takeAnswer(brazil, dice), landingOn(...faces));
const settled = (brazil) => takeAnswer(brazil, expert(exerciseIn(brazil)));
const START = beginBrazil('attacker');

describe.each(['attacker', 'defender'])('as the %s', (side) => {
  test('one who knows the rules is never spoken to, and may win or lose', () => {
    const endings = SEEDS.map((seed) => {
      const random = seeded(seed);
      let brazil = beginBrazil(side);
      while (stageOf(brazil) !== 'over') {
        brazil = stageOf(brazil) === 'roll' ? throwRound(brazil, random) : settled(brazil);
      }
      return `${standingIn(brazil).status} ${brazil.slips}`;
    });
    expect(new Set(endings)).toEqual(new Set(['captured 0', 'repelled 0']));
  });
});

test('fewer dice are no mistake, and too many are named for their belief', () => {
  expect(diceToThrow(takeAnswer(START, 1))).toEqual(sides(1, 2));
  const weakened = settled(roll(START, 3, 1, 1, 1, 6, 6));
  expect(beliefIn(takeAnswer(weakened, 3))).toBe('three-armies-roll-three');
});

test('wrong losses are named, and must be put right', () => {
  const missed = takeAnswer(roll(START, 1, 6, 6, 1), sides(0, 1));
  expect([stageOf(missed), missed.slips]).toEqual(['remove', 1]);
  expect(beliefIn(missed)).toBe('attacker-wins-ties');
});

test('any move in within the range will do', () => {
  const captured = settled(roll(settled(roll(START, 3, 6, 6, 6, 1, 1)), 2, 6, 6, 1));
  expect([1, 2, 3, 4, 5].map((count) => stageOf(takeAnswer(captured, count)))).toEqual([
    'move-in',
    'over',
    'over',
    'over',
    'move-in',
  ]);
  expect(beliefIn(takeAnswer(captured, 1))).toBe('one-army-moves-in');
  expect(takeAnswer(captured, 5).mistake.exercise.bound).toBe('most');
});

test('only an attacker who has rolled may stop', () => {
  expect(canStop(START)).toBe(false);
  expect(canStop(settled(roll(beginBrazil('defender'), 2, 1, 1, 1, 6, 6)))).toBe(false);
  expect(stageOf(callOff(settled(roll(START, 3, 1, 1, 1, 6, 6))))).toBe('over');
});
