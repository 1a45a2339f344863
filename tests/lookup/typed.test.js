import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { interpret } from '../../src/lookup/interpret.js';
import { lookUp } from '../../src/lookup/look-up.js';
import { RULINGS } from '../../src/rulebook/rulebook.js';
import { editionOf } from '../../src/rules/box.js';
import { summaryOfWork, workOut } from '../../src/text/work-out.js';
import DEV_NOTATION from '../cases/dev-notation.json';
import DEV from '../cases/dev-typed.json';
import NOTATION from '../cases/notation.json';
import SAMPLES from '../cases/typed.json';
import { scoreTyped, sureAnswerTo } from './score-typed.js';
import { writtenExamples } from './train.js';

const PLAIN = [...NOTATION, ...DEV_NOTATION].filter(({ first }) => first);

describe.each([
  ['plain notation', PLAIN, 0.95],
  ['the awkward samples', SAMPLES, 0.75],
  ['the awkward texts that it was built on', DEV, 0.6],
])('%s', (_, cases, least) => {
  const { right, wrong } = scoreTyped(cases);

  test('none is answered wrong', () => expect(wrong).toEqual([]));

  test(`${100 * least}% need no further tap`, () => {
    expect(right.length / cases.length).toBeGreaterThanOrEqual(least);
  });
});

test.each([
  ['2 horses 1 cannon no wild is it a set', { isSet: false }],
  ['is a horse and a cannon a set', { isSet: false }],
  ['I have 14 countries but not australia', { armies: 4 }],
  ['20 territories and north and south america', { armies: 13 }],
  ['the last set was 15, what is the next one worth', { armies: 20 }],
  ['how many armies do I need to take 3, 2 and 1', { armies: 11 }],
  ['6 3 vs 5 no 6', { reading: { attacker: [6, 3], defender: [6] } }],
  ['can I hold with 5 against 12', { reading: { attacker: 12, defender: 5 } }],
])('“%s” is answered at once', (text, answer) => {
  expect(sureAnswerTo(text)).toMatchObject(answer);
});

test('a story that does not say who attacked is asked about, with no word read as a die', () => {
  expect(lookUp('I rolled 6 5 and he rolled 6 too')).toEqual([
    { kind: 'roll', attacker: [6, 5], defender: [6], closest: true },
    { kind: 'roll', attacker: [6], defender: [6, 5], closest: true },
  ]);
});

test('a tool is given only what is certain, and waits', () => {
  expect(interpret('14 countries, most of Africa, Australia', 'classic').readings[0]).toEqual({
    kind: 'rule',
    id: expect.stringMatching(/reinforcements|continents/),
    given: { territories: 14 },
    closest: true,
  });
});

test('few questions on the rules are taken for a fight or a sum, and answered with its figure', () => {
  const ABOUT_FIGURES = /ties|pair|spare-dice|loss-cap|totals|edge|armies-needed|one-or-two/;
  const questions = writtenExamples().filter(
    ({ id }) => !ABOUT_FIGURES.test(id) && !RULINGS[id]?.tool,
  );
  const answered = questions.filter(
    ({ text }) => /\d|one|two|three/.test(text) && sureAnswerTo(text),
  );
  expect(answered.length / questions.length).toBeLessThan(0.001);
});

test('an unknown word never changes a sure answer into another sure answer', () => {
  const { right } = scoreTyped([...PLAIN, ...SAMPLES, ...DEV]);
  const unknown = fc.oneof(
    fc.stringMatching(/^[qzx][a-z]{3,7}$/),
    fc.constantFrom('barely', 'reversed', 'halved', 'unless', 'formerly', 'borrowed'),
  );
  fc.assert(
    fc.property(fc.constantFrom(...right), unknown, fc.nat(), ({ text, got }, word, place) => {
      const words = text.split(' ');
      const changed = words.toSpliced(place % (words.length + 1), 0, word).join(' ');
      expect([changed, sureAnswerTo(changed) ?? got]).toEqual([changed, got]);
    }),
    { seed: 1993, numRuns: 4000 },
  );
});

test.each([
  [
    'reinforcements',
    { territories: 14, continents: ['Australia'] },
    null,
    '14 territories and Australia: 6 armies.',
  ],
  [
    'reinforcements',
    { territories: 20, continents: ['Asia', 'Africa'], set: 3 },
    null,
    /: 24 armies/,
  ],
  [
    'reinforcements',
    { territories: 9, cards: ['wild', 'cavalry', 'cavalry'] },
    'risiko',
    /: 15 armies/,
  ],
  ['set-values', { set: 7 }, null, 'The 7th set: 20 armies.'],
  ['set-values', { cards: ['infantry', 'cavalry', 'artillery'] }, 'risiko', /: 10 armies/],
  ['card-sets', { cards: ['infantry', 'cavalry', 'cavalry'] }, null, /do not make a set/],
  ['card-sets', { cards: ['wild'] }, null, /does not make a set/],
  ['starting-armies', { players: 5 }, null, /: 25 armies/],
  ['borders', { places: ['Siam', 'India'] }, null, /are neighbors/],
  ['borders', { places: ['Japan'] }, null, /^Japan borders/],
  ['armies-needed', { defenders: [3, 2, 1] }, null, /: 11 armies/],
])(
  'a shared answer on %s for %j carries its figure, and reads back to it',
  (id, given, box, said) => {
    const worked = workOut(RULINGS[id].tool, given, editionOf(box));
    expect(summaryOfWork(worked)).toMatch(said);
    const [back] = interpret(worked.asked, 'classic').readings;
    expect(back.closest).toBeUndefined();
    expect(workOut(RULINGS[back.id].tool, back.given, editionOf(box)).answer).toBe(worked.answer);
  },
);
