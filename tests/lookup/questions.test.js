import { describe, expect, test } from 'vitest';
import { interpret } from '../../src/lookup/interpret.js';
import { lookUp } from '../../src/lookup/look-up.js';
import { PLACE_NAMES } from '../../src/lookup/names.js';
import { SYNONYMS } from '../../src/lookup/questions/synonyms.js';
import { termsOf, wordsIn } from '../../src/lookup/questions/terms.js';
import { RULING_IDS, RULINGS } from '../../src/rulebook/rulebook.js';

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
  ['a loss on both sides', 'if we tie do we both lose one', 'ties'],
  ['a count', 'how many armies do I get with 14 territories', 'reinforcements'],
  ['two territories', 'can alaska attack kamchatka', 'borders'],
  ['a headquarters', 'he captured my capital, am I out', 'capital-risk'],
])('a question with %s is answered: %s', (_, text, id) => {
  expect(lookUp(text)[0]).toStrictEqual({ kind: 'rule', id });
});

test.each(RULING_IDS)('%s is found by its own question', (id) => {
  expect(lookUp(RULINGS[id].question)[0]?.id).toBe(id);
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

test.each([
  ['how many armies do I get with 14 territories', 'reinforcements', { territories: 14 }],
  ['how many men for twenty-one countries', 'reinforcements', { territories: 21 }],
  ['in my 2016 rules how many armies for 11 territories', 'reinforcements', { territories: 11 }],
  [
    'reinforcements with 20 territories and Asia',
    'reinforcements',
    { territories: 20, continents: ['Asia'] },
  ],
  [
    'bonus for 9 territories, holding south america and austrailia',
    'reinforcements',
    { territories: 9, continents: ['South America', 'Australia'] },
  ],
  [
    'how many armies for 14 territories and Australia except Indonesia',
    'reinforcements',
    { territories: 14 },
  ],
  ['starting armies for 4 players', 'starting-armies', { players: 4 }],
  ['how many troops do the five of us start with', 'starting-armies', { players: 5 }],
  ['starting armies for 7 players', 'starting-armies', { players: 7 }],
  ['starting armies in the 1993 rules', 'starting-armies', undefined],
  ['what is the fifth set worth', 'set-values', { set: 5 }],
  ['how many armies for the 12th set', 'set-values', { set: 12 }],
  ['three sets have been traded, what is the next', 'set-values', { set: 4 }],
  [
    'how many armies for a set of three cannons',
    'set-values',
    { cards: Array(3).fill('artillery') },
  ],
  [
    'can I trade two cannons and a horse',
    'card-sets',
    { cards: ['artillery', 'artillery', 'cavalry'] },
  ],
  [
    'is a soldier, a horse and a joker a set',
    'card-sets',
    { cards: ['infantry', 'cavalry', 'wild'] },
  ],
  ['is one of each a set', 'card-sets', { cards: ['infantry', 'cavalry', 'artillery'] }],
  ['can brazil attack north africa', 'borders', { places: ['Brazil', 'North Africa'] }],
  ['is england next to iceland', 'borders', { places: ['Great Britain', 'Iceland'] }],
  ['is kamchatca connected to alaksa', 'borders', { places: ['Kamchatka', 'Alaska'] }],
  [
    'does western US border mexico',
    'borders',
    {
      places: ['Western United States', 'Central America'],
      called: { 'Central America': 'Mexico' },
    },
  ],
  ['what borders the middle east', 'borders', { places: ['Middle East'] }],
  ['armies needed against 50', 'armies-needed', { defenders: [50] }],
  ['how many armies do I need to beat thirty five defenders', 'armies-needed', { defenders: [35] }],
  ['armies needed against two hundred', 'armies-needed', { defenders: [200] }],
  ['how many armies do I need for an 80% chance against 12', 'armies-needed', { defenders: [12] }],
])('"%s" fills the tool of %s', (text, id, given) => {
  const [first] = interpret(text, 'classic').readings;
  expect(first).toEqual({ kind: 'rule', id, given });
  expect(lookUp(text)[0]).toStrictEqual({ kind: 'rule', id });
});

describe('the vocabulary', () => {
  const namesIn = (text) => termsOf(wordsIn(text)).map(({ name }) => name);

  test('reads every synonym as the word it is listed under', () => {
    const strays = Object.entries({ ...SYNONYMS, ...PLACE_NAMES }).flatMap(([name, list]) =>
      list.split(/\s+/).filter((it) => namesIn(it).join() !== name),
    );
    expect(strays).toEqual([]);
  });
});
