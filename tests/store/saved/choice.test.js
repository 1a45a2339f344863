import { expect, test } from 'vitest';
import { CHOICE_FORMAT } from '../../../src/store/saved/choice.js';
import { decode, encode } from '../../../src/store/saved/format.js';
import { storeAt } from '../drive.js';
import version1 from './choice-v1.json';

test('version 1 opens whole, and is what is written', () => {
  const { state } = storeAt()
    .act(decode(CHOICE_FORMAT, JSON.stringify(version1)))
    .open('');
  expect(state).toMatchObject({ variant: 'risiko', options: ['commander'] });
  expect(JSON.parse(encode(CHOICE_FORMAT, state))).toEqual(version1);
});

test.each([
  '',
  '{',
  'null',
  '{"version":2,"data":{"variant":"risiko","options":[]}}',
  '{"version":1,"data":{"variant":"constructor","options":[]}}',
  '{"version":1,"data":{"variant":"risiko","options":["nukes"]}}',
  '{"version":1,"data":{"variant":"risiko"}}',
])('%j is not opened', (text) => {
  expect(decode(CHOICE_FORMAT, text)).toBeNull();
});
