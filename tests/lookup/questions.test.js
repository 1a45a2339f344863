import { describe, expect, test } from 'vitest';
import { lookUp } from '../../src/lookup/look-up.js';
import { stem } from '../../src/lookup/questions/stem.js';
import { termsOf, wordsIn } from '../../src/lookup/questions/terms.js';
import { SYNONYMS } from '../../src/lookup/questions/vocabulary/synonyms.js';
import { TOPICS } from '../../src/lookup/questions/vocabulary/topics.js';

test.each([
  ['a keyword', 'tie', 'ties'],
  ['a keyword', 'ties', 'ties'],
  ['a keyword', 'reroll', 'card-reroll'],
  ['a keyword', 'odds', 'who-has-the-edge'],
  ['a keyword', 'commander', 'commander'],
  ['a half-typed word', 'rero', 'card-reroll'],
  ['a half-typed word', 'can the defender retr', 'no-retreat'],
  ['swapped letters', 'comamnder', 'commander'],
  ['spelling by ear', 'do dubbles count', 'totals-and-doubles'],
  ['a word split by dictation', 'may I re treat', 'no-retreat'],
  ['UK spelling', 'do the odds favour the defence', 'who-has-the-edge'],
  ['"die" as a verb', 'how many men die each roll', 'loss-cap'],
  ['numbers', 'can I roll 3 dice with 3 armies', 'attacker-dice'],
  ['opposed numbers', 'can the defender roll 2 dice against 1 die', 'defender-dice'],
  ['an idiom', 'can I take back an attack', 'stop-attacking'],
  ['a phrasal verb', 'do you line them up biggest first', 'pairing'],
  ['another edition', 'who wins ties in star wars risk', 'editions'],
])('a question with %s is answered: %s', (_, text, id) => {
  expect(lookUp(text)[0]).toStrictEqual({ kind: 'rule', id });
});

test.each([
  'how many armies do I get each turn',
  'how much is north america worth',
  'can I move troops at the end of my turn',
  'who wins a tie in poker',
  'stop smoking',
  'what is',
  '',
])('"%s" is not covered', (text) => {
  expect(lookUp(text)).toEqual([]);
});

describe('the vocabulary', () => {
  const termsIn = (text) => termsOf(wordsIn(text));

  test('has no alternative that a question could never meet', () => {
    const alternatives = Object.values(TOPICS).flatMap(({ keywords, fragments }) =>
      `${keywords} ${fragments}`.match(/[^\s,/]+/g),
    );
    expect(alternatives.filter((it) => ![1, 2].includes(termsIn(it).length))).toEqual([]);
  });

  test('reads every synonym as the word it is listed under', () => {
    const strays = Object.entries(SYNONYMS).flatMap(([concept, list]) =>
      list.split(/\s+/).filter((it) => termsIn(it).join() !== stem(concept)),
    );
    expect(strays).toEqual([]);
  });
});
