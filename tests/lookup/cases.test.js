import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lookUp } from '../../src/lookup/look-up.js';
import { wordsIn } from '../../src/lookup/questions/terms.js';
import { writtenExamples } from './train.js';
import { score } from './score.js';

const CASES = new URL('../cases/', import.meta.url);
const casesIn = (file) => JSON.parse(readFileSync(new URL(file, CASES), 'utf8'));

const QUESTION_FILES = ['questions.json', 'public-questions.json', 'dev-questions.json'];

describe.each([
  ['notation.json', { 'notation read right': 1 }],
  ['dev-forum-questions.json', { 'right ruling first': 0.8 }],
  ...QUESTION_FILES.map((file) => [
    file,
    { 'right ruling first': 0.85, 'right ruling in the first three': 0.95, 'right and sure': 0.75 },
  ]),
])('%s', (file, floors) => {
  const figures = score(casesIn(file), lookUp);

  test.each(Object.entries(floors))('%s: at least %d', (name, floor) => {
    expect(figures[name].share).toBeGreaterThanOrEqual(floor);
  });
});

test.each([...QUESTION_FILES, 'dev-forum-questions.json'])(
  '%s: few answers are wrong and sure',
  (file) => {
    const figures = score(casesIn(file), lookUp);
    expect(figures['wrong and sure'].share).toBeLessThanOrEqual(0.03);
    const { total, misses } = figures['off-topic given no sure ruling'];
    expect(misses.length).toBeLessThanOrEqual(0.1 * total);
  },
);

// Any training set must share a few short keyword queries, such as "bad luck", with the cases.
test('no question of three words or more is in the training files', () => {
  const spelledOut = (text) => wordsIn(text).join(' ');
  const indexed = new Set(writtenExamples().map(({ text }) => spelledOut(text)));
  const questions = readdirSync(CASES)
    .filter((file) => /questions|notation/.test(file))
    .flatMap(casesIn)
    .filter(({ text }) => wordsIn(text).length >= 3);
  expect(questions.filter(({ text }) => indexed.has(spelledOut(text)))).toEqual([]);
});
