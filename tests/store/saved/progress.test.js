import { expect, test } from 'vitest';
import { decode, encode, keyOf } from '../../../src/store/saved/format.js';
import { PROGRESS_FORMAT } from '../../../src/store/saved/progress.js';
import { beliefsShown, chaptersLeft, starsIn } from '../../../src/tutor/learn/progress.js';
import { storeAt } from '../drive.js';
import version1 from './progress-v1.json';
import version2 from './progress-v2.json';

const savedWith = (changes) =>
  JSON.stringify({ ...version1, data: { ...version1.data, ...changes } });

test('version 1 opens whole, unknown ids and all, and a finished lesson has a star', () => {
  const { state } = storeAt().act(decode(PROGRESS_FORMAT, JSON.stringify(version1)));
  expect(keyOf(PROGRESS_FORMAT)).toBe('risk-dice-tutor:progress');
  expect(chaptersLeft(state.learn.progress)).toContain('pairing');
  expect(chaptersLeft(state.learn.progress)).not.toContain('ties');
  expect(beliefsShown(state.learn.progress)).toEqual(['add-the-dice']);
  expect(state.learn.progress).toEqual({ ...version1.data, stars: {} });
  expect(['ties', 'pairing'].map((id) => starsIn(state.learn.progress, id))).toEqual([1, 0]);
});

test('version 2 opens whole, and is what is written', () => {
  const { state } = storeAt().act(decode(PROGRESS_FORMAT, JSON.stringify(version2)));
  expect(JSON.parse(encode(PROGRESS_FORMAT, state))).toEqual(version2);
});

test.each([
  { finished: [], doubts: {}, check: null },
  { check: { right: 0, asked: 10 } },
  { check: { right: 10, asked: 10 } },
])('%j is opened', (changes) => {
  const { state } = storeAt().act(decode(PROGRESS_FORMAT, savedWith(changes)));
  expect(state.learn).toMatchObject({ progress: changes, activities: {} });
});

test.each([
  { finished: 'ties' },
  { finished: ['ties', 2] },
  { doubts: null },
  { doubts: [1] },
  { doubts: { 'add-the-dice': 1, 'pair-as-rolled': -1 } },
  { check: 8 },
  { check: { right: 11, asked: 10 } },
  { check: { right: -1, asked: 10 } },
  { check: { right: 0 } },
])('%j is not opened', (changes) => {
  expect(decode(PROGRESS_FORMAT, savedWith(changes))).toBeNull();
});
