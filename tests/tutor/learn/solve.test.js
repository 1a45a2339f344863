import { expect, test } from 'vitest';
import { sameAnswer } from '../../../src/tutor/learn/exercise.js';
import { exposes, grade } from '../../../src/tutor/learn/grade.js';
import { solve } from '../../../src/tutor/learn/solve.js';
import { roll, sides } from './learners.js';

const example = roll([6, 4, 1], [6, 2]);
const capture = roll([6, 5], [1], sides(5, 1));
const announce = (side, count) => ({ kind: 'announce', side, armies: sides(count, count) });
const reroll = (side, expert) => ({ kind: 'judge-reroll', side, expert, roll: example });

test.each([
  [announce('attacker', 2), 1, { 'three-armies-roll-three': 2 }],
  [announce('attacker', 3), 2, { 'three-armies-roll-three': 3 }],
  [announce('attacker', 5), 3, { 'three-armies-roll-three': 3 }],
  [announce('defender', 2), 2, { 'defender-keeps-one-back': 1 }],
  [announce('defender', 4), 2, { 'defender-keeps-one-back': 2 }],
  [{ kind: 'throw', roll: example }, true, {}],
  [{ kind: 'judge-look', roll: example }, false, { 'defender-looks-first': true }],
  [reroll('attacker', false), false, { 'defender-rerolls': false }],
  [reroll('attacker', true), true, { 'defender-rerolls': true }],
  [reroll('defender', true), false, { 'defender-rerolls': true }],
  [{ kind: 'move-in', bound: 'least', roll: capture }, 2, { 'one-army-moves-in': 1 }],
  [{ kind: 'move-in', bound: 'most', roll: capture }, 4, { 'one-army-moves-in': 4 }],
  [{ kind: 'favorite', armies: sides(4, 2) }, 'attacker', { 'defender-is-favorite': 'defender' }],
  [{ kind: 'favorite', armies: sides(3, 2) }, 'defender', { 'defender-is-favorite': 'defender' }],
  [{ kind: 'hold', armies: sides(5, 3) }, 2, { 'one-die-holds-better': 1 }],
  [
    { kind: 'pair', roll: roll([2, 4, 6], [3, 5]) },
    [sides(6, 5), sides(4, 3)],
    { 'pair-as-rolled': [sides(2, 3), sides(4, 5)] },
  ],
])('%j is solved by %j', (exercise, right, believed) => {
  expect(solve(exercise)).toEqual({ right, believed });
});

test.each([
  [sides(1, 1), true, [], null],
  [sides(1, 0), false, ['first-pair-only'], 'first-pair-only'],
  [sides(0, 1), false, ['tie-costs-nobody'], 'tie-costs-nobody'],
  [sides(0, 2), false, ['attacker-wins-ties', 'add-the-dice'], null],
  [sides(2, 2), false, [], null],
])('on the worked example, %j is graded', (answer, isRight, suspects, shown) => {
  for (const kind of ['remove', 'predict']) {
    expect(grade({ kind, roll: example }, answer)).toEqual({ isRight, suspects, shown });
  }
});

test.each([
  ['first-pair-only', true],
  ['attacker-wins-ties', false],
  ['pair-as-rolled', false],
  ['one-army-moves-in', false],
])('the worked example exposes %s: %s', (belief, expected) => {
  expect(exposes({ kind: 'predict', roll: example }, belief)).toBe(expected);
});

test('pairs may be made in any order, but not with other partners', () => {
  expect(sameAnswer([sides(6, 5), sides(4, 3)], [sides(4, 3), sides(6, 5)])).toBe(true);
  expect(sameAnswer([sides(6, 5), sides(4, 3)], [sides(6, 3), sides(4, 5)])).toBe(false);
});
