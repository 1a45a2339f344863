import { expect, test } from 'vitest';
import { SUBJECTS } from '../../src/lookup/questions/rank.js';
import { examples } from './train.js';

test('every ruling has questions to learn from, and every question a ruling', () => {
  const all = examples();
  expect(new Set(all.map(({ id }) => id))).toEqual(new Set(SUBJECTS));
  expect(SUBJECTS.filter((id) => all.filter((it) => it.id === id).length < 40)).toEqual([]);
});
