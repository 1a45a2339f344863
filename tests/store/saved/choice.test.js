import { expect, test } from 'vitest';
import { CHOICE_FORMAT } from '../../../src/store/saved/choice.js';
import { decode, encode } from '../../../src/store/saved/format.js';
import version1 from './choice-v1.json';
import version2 from './choice-v2.json';

const opened = (stored) => decode(CHOICE_FORMAT, JSON.stringify(stored)).value;

test('version 1 opens whole, with the box that its variant was', () => {
  expect(opened(version1)).toMatchObject({
    box: 'risiko',
    variant: 'risiko',
    options: ['commander'],
  });
  expect(opened({ version: 1, data: { variant: 'zombies', options: [] } })).toMatchObject({
    box: null,
    variant: 'zombies',
  });
});

test('version 2 opens whole, and is what is written', () => {
  expect(opened(version2)).toMatchObject(version2.data);
  expect(JSON.parse(encode(CHOICE_FORMAT, opened(version2)))).toEqual(version2);
});

test.each([
  '',
  '{',
  'null',
  '{"version":3,"data":{"variant":"risiko","options":[]}}',
  '{"version":2,"data":{"box":"moon","variant":"classic","options":[]}}',
  '{"version":1,"data":{"variant":"constructor","options":[]}}',
  '{"version":1,"data":{"variant":"risiko","options":["nukes"]}}',
  '{"version":1,"data":{"variant":"risiko"}}',
])('%j is not opened', (text) => {
  expect(decode(CHOICE_FORMAT, text)).toEqual({ value: CHOICE_FORMAT.blank, loss: 'lost-all' });
});
