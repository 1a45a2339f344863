import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULINGS } from '../../src/rulebook/rulebook.js';
import FORMS from '../cases/dev-forms.json';
import DEV_NOTATION from '../cases/dev-notation.json';
import DEV from '../cases/dev-typed.json';
import NOTATION from '../cases/notation.json';
import SAMPLES from '../cases/typed.json';
import { isOffered, scoreTyped, sureAnswerTo } from './score-typed.js';
import { writtenExamples } from '../../training/examples.js';

const inVoice = (wanted) => FORMS.filter(({ voice }) => voice.startsWith(wanted));
const PLAIN = [...NOTATION, ...DEV_NOTATION].filter(({ first }) => first).concat(inVoice('plain'));
const plain = scoreTyped(PLAIN);
const everyday = scoreTyped(inVoice('everyday'));
const awkward = scoreTyped([...SAMPLES, ...DEV, ...inVoice('awkward')]);

test('no sure answer is wrong', () => {
  expect([plain, everyday, awkward].flatMap(({ wrong }) => wrong)).toEqual([]);
});

test.each([
  ['plain notation', plain],
  ['the everyday forms', everyday],
])('%s: at most one text in 20 needs a further tap', (_, { right, asked }) => {
  expect(right.length / (right.length + asked.length)).toBeGreaterThanOrEqual(0.95);
});

test('the right reading is among those offered for 70% of awkward fights', () => {
  const { fights, unoffered } = awkward;
  expect(unoffered.length / fights.length).toBeLessThanOrEqual(0.3);
});

test('the right reading is never left out while its sides are offered swapped', () => {
  const swappedAlone = awkward.unoffered.filter(({ text, wanted: { reading } }) =>
    isOffered(text, { ...reading, attacker: reading.defender, defender: reading.attacker }),
  );
  expect(swappedAlone).toEqual([]);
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
}, 240_000);

test('an unknown word never changes a sure answer into another sure answer', () => {
  const right = [plain, everyday, awkward].flatMap((it) => it.right);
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
    { seed: 1993, numRuns: 1000 },
  );
});
