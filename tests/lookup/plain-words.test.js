import { expect, test } from 'vitest';
import { interpret } from '../../src/lookup/en/search.js';
import { lookUp } from '../../src/lookup/look-up.js';
import { withoutFrame } from '../../src/lookup/en/plain-words.js';
import { termsOf, wordsIn } from '../../src/lookup/en/terms.js';
import { RULING_IDS, RULINGS } from '../../src/rulebook/rulebook.js';
import { ownExamples } from '../../training/examples.js';
import { leadFor } from './score-points.js';

const waysToAsk = (word) => [
  word,
  `what is ${word}`,
  `explain ${word}`,
  `what is a ${word} in Risk`,
];

const MEANINGS = RULING_IDS.flatMap((id) =>
  Object.entries(RULINGS[id].points).flatMap(([point, { mark }]) =>
    mark === 'meaning' ? [[point.replaceAll('-', ' '), `${id}/${point}`]] : [],
  ),
);

test('the words that the rulings explain are among those asked for', () => {
  expect(MEANINGS).toContainEqual(['cavalry', 'pieces/cavalry']);
});

test.each([
  ...MEANINGS,
  ['draw', 'ties/tie'],
  ['troops', 'pieces/army'],
  ['cannon', 'pieces/artillery'],
  ['joker', 'card-sets/wild'],
  ['wild card', 'card-sets/wild'],
  ['free move', 'fortifying/fortifying'],
  ['secret mission', 'missions'],
  ['goal', 'winning'],
  ['Alaska', 'continents/tool'],
])('“%s”, however it is asked for, is explained by %s', (word, lead) => {
  expect(waysToAsk(word).map((text) => leadFor({ text }))).toEqual(Array(4).fill(lead));
});

test('every word of the rulings’ own questions and points finds a ruling', () => {
  const terms = ownExamples().flatMap(({ text }) => termsOf(withoutFrame(wordsIn(text))));
  // The "free" of "free move" is no word of the game by itself.
  const alone = terms.filter(({ word, concept }) => termsOf([word])[0]?.concept === concept);
  const meaningful = [...new Set(alone.map(({ word }) => word))].filter((it) => !/\d/.test(it));
  const missed = meaningful.flatMap(waysToAsk).filter((text) => lookUp(text)[0]?.kind !== 'rule');
  expect(meaningful.length).toBeGreaterThan(400);
  expect(missed).toEqual([]);
});

test.each([
  'how do I bake bread',
  'how do I fix my bike',
  'best pizza in town',
  'can my dog eat grapes',
  'who won the world cup',
  'how do I renew my passport',
])('“%s” is offered no ruling', (text) => {
  expect(interpret(text, 'classic').readings).toEqual([]);
});
