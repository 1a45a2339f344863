import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lookUpIn, SEARCHES } from './look-up-in.js';
import { score } from './score.js';

const casesIn = (file) =>
  JSON.parse(readFileSync(new URL(`../cases/${file}`, import.meta.url), 'utf8'));
const roll = (attacker, defender) => ({ kind: 'roll', attacker, defender });

test.each([
  ['de', '6 4 1 gegen 6 2', roll([6, 4, 1], [6, 2])],
  ['de', 'Verteidiger 6 2, Angreifer 6 4 1', roll([6, 4, 1], [6, 2])],
  ['de', 'Angriff: 6, 4 und 1; Verteidigung: 6 und 2', roll([6, 4, 1], [6, 2])],
  ['de', 'angreifer wuerfelt 6 5 verteidiger 4', roll([6, 5], [4])],
  ['de', '10.000 gegen 9.000', { kind: 'battle', attacker: 10_000, defender: 9000 }],
  ['de', '2000 gegen 1’500', { kind: 'battle', attacker: 2000, defender: 1500 }],
  ['de', '3 Würfel gegen 2', { kind: 'dice', attacker: 3, defender: 2 }],
  ['it', '6-4-1 contro 6-2', roll([6, 4, 1], [6, 2])],
  ['it', 'difensore 6 2, attaccante 6 4 1', roll([6, 4, 1], [6, 2])],
  ['it', 'l’attaccante tira 6 5 e il difensore 4', roll([6, 5], [4])],
  ['it', '10 carri contro 7', { kind: 'battle', attacker: 10, defender: 7 }],
])('in %s, "%s" is answered at once', (language, text, reading) => {
  expect(lookUpIn(language, text)).toEqual([reading]);
});

test.each([
  ['de', '5 gegen 3', { kind: 'battle', attacker: 5, defender: 3 }],
  ['de', 'ich hab 5 5 gewürfelt und er 6 1', roll([6, 1], [5, 5])],
  ['de', 'ich greife mit 10 gegen 7 an', { kind: 'battle', attacker: 10, defender: 7 }],
  ['it', 'difendo 5 contro 8', { kind: 'battle', attacker: 8, defender: 5 }],
])('in %s, "%s" is asked about', (language, text, reading) => {
  const readings = lookUpIn(language, text);
  expect(readings).toContainEqual({ ...reading, closest: true });
  expect(readings.filter((it) => !it.closest)).toEqual([]);
});

test.each([
  ['de', '14 Länder und ganz Südamerika, wie viele Einheiten', 'South America'],
  ['it', 'ho 14 territori e l’Oceania', 'Australia'],
])('in %s, "%s" is a sum to confirm', (language, text, continent) => {
  expect(SEARCHES[language].interpret(text, 'classic').readings[0]).toMatchObject({
    id: 'reinforcements',
    given: { territories: 14, continents: [continent] },
    isOffered: true,
  });
});

describe.each(['de', 'it'])('questions in %s', (language) => {
  const cases = casesIn(`dev-questions-${language}.json`);

  test('85% get their ruling among three, and at most 3% a wrong one with confidence', () => {
    const figures = score(cases, (text) => lookUpIn(language, text));
    expect(figures['right ruling in the first three'].share).toBeGreaterThanOrEqual(0.85);
    expect(figures['wrong and sure'].share).toBeLessThanOrEqual(0.03);
  });
});

test('accents make no difference', () => {
  const ways = ['Würfel übrig', 'Wuerfel uebrig', 'wurfel ubrig'].map((it) => lookUpIn('de', it));
  expect(ways[0][0].id).toBe('spare-dice');
  expect(ways).toEqual([ways[0], ways[0], ways[0]]);
});

test.each([
  ['en', 'wer fängt an', 'de'],
  ['en', 'Gleichstand', 'de'],
  ['en', 'chi inizia', 'it'],
  ['de', 'who wins a tie', 'en'],
  ['it', 'wer gewinnt bei gleichstand', 'de'],
  ['de', 'qui gagne en cas d’égalité', 'other'],
])('in %s, "%s" is taken for %s and gets no ruling', (language, text, writtenIn) => {
  expect(SEARCHES[language].interpret(text, 'classic')).toEqual({ readings: [], writtenIn });
});

test.each([
  ['en', 'asia control bonus'],
  ['en', 'piece quantities'],
  ['it', 'bonus continente asia'],
])('in %s, "%s" is not taken for another language', (language, text) => {
  expect(SEARCHES[language].interpret(text, 'classic').writtenIn).toBeUndefined();
});
