import { describe, expect, test } from 'vitest';
import { lookUp } from '../../src/lookup/look-up.js';
import { PLACE_NAMES } from '../../src/lookup/names.js';
import { SYNONYMS } from '../../src/lookup/en/synonyms.js';
import { termsOf, wordsIn } from '../../src/lookup/en/terms.js';
import { writtenExamples } from '../../training/examples.js';

const QUESTIONS = [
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
  ['UK spelling', 'would the odds favour the defence or the offence', 'who-has-the-edge'],
  ['"die" as a verb', 'how many men die each roll', 'loss-cap'],
  ['numbers', 'can I roll 3 dice with 3 armies', 'attacker-dice'],
  ['opposed numbers', 'can the defender roll 2 dice against 1 die', 'defender-dice'],
  ['an idiom', 'can I take back an attack', 'stop-attacking'],
  ['a phrasal verb', 'do you line them up biggest first', 'pairing'],
  ['another edition', 'who wins ties in star wars risk', 'editions'],
  ['a loss on both sides', 'if we tie do we both lose one', 'ties'],
  ['a count', 'how many armies do I get with 14 territories', 'reinforcements'],
  ['“one of each”', 'isnt one of each always 10 troops', 'set-values'],
  ['a player who is out', 'no territories left, can he trade a set and survive', 'elimination'],
  ['“objective” as the aim', 'explain the objective of this game', 'winning'],
  ['“favor” about a tie', 'do ties favor the attacker', 'ties'],
  ['two territories', 'can alaska attack kamchatka', 'borders'],
  ['a headquarters', 'he captured my capital, am I out', 'capital-risk'],
];

test.each(QUESTIONS)('a question with %s is answered: %s', (_, text, id) => {
  expect(lookUp(text)[0]).toStrictEqual({ kind: 'rule', id });
});

test('none of those questions, keywords apart, was learned in training', () => {
  const spelledOut = (text) => wordsIn(text).join(' ');
  const learned = new Set(writtenExamples().map(({ text }) => spelledOut(text)));
  const asked = QUESTIONS.filter(([kind]) => kind !== 'a keyword').map(([, text]) => text);
  expect(asked.filter((text) => learned.has(spelledOut(text)))).toEqual([]);
});

test('a weak match comes with the next two, all in doubt', () => {
  const doubtful = { kind: 'rule', id: expect.any(String), closest: true };
  expect(lookUp('something about my armies')).toStrictEqual([doubtful, doubtful, doubtful]);
});

test.each(['who wins a tie in poker', 'best opening strategy', 'pizza near me', 'what is', ''])(
  '"%s" gets no ruling',
  (text) => {
    expect(lookUp(text)).toEqual([]);
  },
);

describe('the vocabulary', () => {
  const namesIn = (text) => termsOf(wordsIn(text)).map(({ name }) => name);

  test('reads every synonym as the word it is listed under', () => {
    const strays = Object.entries({ ...SYNONYMS, ...PLACE_NAMES }).flatMap(([name, list]) =>
      list.split(/\s+/).filter((it) => namesIn(it).join() !== name),
    );
    expect(strays).toEqual([]);
  });
});
