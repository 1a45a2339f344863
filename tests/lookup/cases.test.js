import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lookUp } from '../../src/lookup/look-up.js';
import { wordsIn } from '../../src/lookup/en/terms.js';
import { writtenExamples } from '../../training/examples.js';
import { casesUnder } from '../../src/lookup/en/rank.js';
import { RULING_IDS } from '../../src/rulebook/rulebook.js';
import { scorePoints } from './score-points.js';
import { score } from './score.js';

const CASES = new URL('../cases/', import.meta.url);
const casesIn = (file) => JSON.parse(readFileSync(new URL(file, CASES), 'utf8'));

const scored = {};
const figuresOf = (file) => (scored[file] ??= score(casesIn(file), lookUp));

const QUESTION_FILES = ['questions.json', 'public-questions.json', 'dev-questions.json'];

describe.each([
  ['notation.json', { 'notation read right': 1 }],
  ['dev-forum-questions.json', { 'right ruling first': 0.8 }],
  ['dev-public-questions.json', { 'right ruling first': 0.82 }],
  ...QUESTION_FILES.map((file) => [
    file,
    { 'right ruling first': 0.85, 'right ruling in the first three': 0.95, 'right and sure': 0.75 },
  ]),
])('%s', (file, floors) => {
  const figures = figuresOf(file);

  test.each(Object.entries(floors))('%s: at least %d', (name, floor) => {
    expect(figures[name].share).toBeGreaterThanOrEqual(floor);
  });
});

test.each([...QUESTION_FILES, 'dev-forum-questions.json', 'dev-public-questions.json'])(
  '%s: few answers are wrong and sure',
  (file) => {
    expect(figuresOf(file)['wrong and sure'].share).toBeLessThanOrEqual(0.03);
  },
);

test.each([
  'questions.json',
  'dev-questions.json',
  'dev-forum-questions.json',
  'dev-public-questions.json',
])('%s: few texts that no ruling answers get a sure one', (file) => {
  const { total, misses } = figuresOf(file)['off-topic given no sure ruling'];
  expect(total).toBeGreaterThan(0);
  expect(misses.length).toBeLessThanOrEqual(0.1 * total);
});

test('the lead states the very case of 80% of yes-or-no questions', () => {
  const cases = casesIn('dev-points.json');
  expect(scorePoints(cases).stated.length / cases.length).toBeGreaterThanOrEqual(0.8);
});

test('every ruling and every point has questions to learn from, and every question a subject', () => {
  const labels = writtenExamples().map(({ id, point }) => `${id}/${point}`);
  const subjects = [...RULING_IDS.flatMap(casesUnder), 'uncovered/', 'off-topic/'];
  expect(new Set(labels)).toEqual(new Set(subjects));
  expect(subjects.filter((it) => labels.filter((label) => label === it).length < 10)).toEqual([]);
});

// Any training set must share a few short keyword queries, such as "bad luck", with the cases.
test('no question of three words or more is in the training files', () => {
  const spelledOut = (text) => wordsIn(text).join(' ');
  const indexed = new Set(writtenExamples().map(({ text }) => spelledOut(text)));
  const questions = readdirSync(CASES)
    .filter((file) => /questions|notation|points/.test(file))
    .flatMap(casesIn)
    .filter(({ text }) => wordsIn(text).length >= 3);
  expect(questions.length).toBeGreaterThan(2000);
  expect(questions.filter(({ text }) => indexed.has(spelledOut(text)))).toEqual([]);
});
