import { expect, test } from 'vitest';
import { decode, encode, keyOf } from '../../../src/store/saved/format.js';
import { PROGRESS_FORMAT } from '../../../src/store/saved/progress.js';
import { beliefsShown, chaptersLeft, starsIn } from '../../../src/tutor/learn/progress.js';
import version1 from './progress-v1.json';
import version2 from './progress-v2.json';

const savedWith = (changes) =>
  JSON.stringify({ ...version1, data: { ...version1.data, ...changes } });

test('version 1 opens whole, unknown ids and all, and a finished lesson has a star', () => {
  const { value } = decode(PROGRESS_FORMAT, JSON.stringify(version1));
  expect(keyOf(PROGRESS_FORMAT.part)).toBe('risk-dice-tutor:progress');
  expect(chaptersLeft(value)).toContain('pairing');
  expect(chaptersLeft(value)).not.toContain('ties');
  expect(beliefsShown(value)).toEqual(['add-the-dice']);
  expect(value).toEqual({ ...version1.data, stars: {} });
  expect(['ties', 'pairing'].map((id) => starsIn(value, id))).toEqual([1, 0]);
});

test('version 2 opens whole, and is what is written', () => {
  const { value } = decode(PROGRESS_FORMAT, JSON.stringify(version2));
  expect(JSON.parse(encode(PROGRESS_FORMAT, value))).toEqual(version2);
});

test.each([
  { finished: [], doubts: {}, check: null },
  { check: { right: 0, asked: 10 } },
  { check: { right: 10, asked: 10 } },
])('%j is opened', (changes) => {
  expect(decode(PROGRESS_FORMAT, savedWith(changes)).value).toMatchObject(changes);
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
  expect(decode(PROGRESS_FORMAT, savedWith(changes)).loss).toBe('lost-all');
});
