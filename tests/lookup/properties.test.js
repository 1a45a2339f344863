import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lookUp } from '../../src/lookup/look-up.js';
import { RULING_IDS } from '../../src/rulebook/rulebook.js';
import { VARIANT_IDS } from '../../src/rules/variant.js';

const RUNS = { seed: 1993, numRuns: 1000 };

const WORDS = `0 1 2 3 4 5 6 7 12 641 99999999999999999999 5s one two six sixes twenty hundred double
  pair of a an and or vs x to for won attacker defender attacks defending red white I he with dice
  armies rolled has stop at each both wait tie card constructor __proto__ ⚅ 6️⃣ , . : ; - ( ) <b>`;
const tableTalk = fc
  .array(fc.constantFrom('\n', ...WORDS.split(/\s+/)), { maxLength: 14, size: 'max' })
  .map((words) => words.join(' '));
const anyText = fc.oneof(tableTalk, fc.string({ unit: 'binary', maxLength: 100, size: 'max' }));

const isWhole = (value) => Number.isSafeInteger(value) && value >= 0;
const areFaces = (values) => values.length > 0 && values.every(isWhole);
const isBare = (rest) => Object.keys(rest).every((field) => field === 'closest');
const WELL_FORMED = {
  roll: ({ attacker, defender, announced = {}, ...rest }) =>
    [attacker, defender].every(areFaces) &&
    announced.attacker !== attacker.length &&
    announced.defender !== defender.length &&
    isBare(rest),
  battle: ({ attacker, defender, stopAt = 1, ...rest }) =>
    [attacker, defender, stopAt].every(isWhole) && isBare(rest),
  route: ({ attacker, defenders, ...rest }) =>
    [attacker, ...defenders].every(isWhole) && isBare(rest),
  dice: ({ attacker, defender, ...rest }) => [attacker, defender].every(isWhole) && isBare(rest),
  rule: ({ id, closest = true, ...rest }) => RULING_IDS.includes(id) && closest && isBare(rest),
};

test('text over 500 characters is refused, and text of 500 is read', () => {
  expect(lookUp('tie'.padEnd(501))).toStrictEqual([{ kind: 'too-long', limit: 500 }]);
  expect(lookUp('tie'.padEnd(500))[0]).toStrictEqual({ kind: 'rule', id: 'ties' });
});

test('arguments of any type give a list', () => {
  const anything = fc.anything({
    withBigInt: true,
    withNullPrototype: true,
    withBoxedValues: true,
  });
  const options = fc.oneof(anything, fc.record({ variant: anything }));
  fc.assert(
    fc.property(fc.oneof(anything, tableTalk), options, (text, given) => {
      expect(lookUp(text, given)).toBeInstanceOf(Array);
    }),
    RUNS,
  );
});

test('readings are well formed and distinct, and a sure roll or battle stands alone', () => {
  fc.assert(
    fc.property(anyText, fc.constantFrom(...VARIANT_IDS), (text, variant) => {
      const readings = lookUp(text, { variant });
      expect(readings.filter(({ kind, ...fields }) => !WELL_FORMED[kind](fields))).toEqual([]);
      expect(new Set(readings.map((it) => JSON.stringify(it))).size).toBe(readings.length);
      const rulings = readings.filter(({ kind }) => kind === 'rule');
      expect(rulings.length).toBeLessThanOrEqual(3);
      const sure = readings.filter(({ kind, closest }) => kind !== 'rule' && !closest);
      expect(sure.length === 0 || readings.length === 1).toBe(true);
    }),
    RUNS,
  );
});

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six'];
const THROW_STYLES = [
  ...[' ', ',', ', ', '-', '/', ' and ', ' + '].map((gap) => (faces) => faces.join(gap)),
  (faces) => `[${faces.join(', ')}]`,
  (faces) => faces.map((face) => NUMBER_WORDS[face - 1]).join(' '),
  (faces) => faces.map((face) => `a ${face}`).join(' and '),
  (faces) => faces.map((face) => '⚀⚁⚂⚃⚄⚅'[face - 1]).join(''),
];
const LAYOUTS = [
  (attack, defense) => `${attack} vs ${defense}`,
  (attack, defense) => `${attack}\n${defense}`,
  (attack, defense) => `who wins ${attack} against ${defense}?`,
  (attack, defense) => `Attacker: ${attack} Defender: ${defense}`,
  (attack, defense) => `DEF ${defense}; ATT ${attack}`,
  (attack, defense) => `${defense} for the defender, ${attack} for the attacker`,
  (attack, defense) => `I rolled ${defense} and she attacked with ${attack}`,
  (attack, defense) => `attacker (9 armies) ${attack}, defender (4 armies) ${defense}`,
];

test('a roll written in any style and layout is read back', () => {
  const faces = (minLength, maxLength) =>
    fc.array(fc.integer({ min: 1, max: 6 }), { minLength, maxLength });
  const [style, layout] = [fc.constantFrom(...THROW_STYLES), fc.constantFrom(...LAYOUTS)];
  fc.assert(
    fc.property(faces(2, 3), faces(1, 2), style, layout, (attacker, defender, write, lay) => {
      const text = lay(write(attacker), write(defender));
      // "One six" may be one die or two.
      fc.pre(!/one (one|two|three|four|five|six)/.test(text));
      expect({ text, ...lookUp(text)[0] }).toStrictEqual({
        text,
        kind: 'roll',
        attacker,
        defender,
      });
    }),
    RUNS,
  );
});
