import { describe, expect, test } from 'vitest';
import { interpret } from '../../src/lookup/en/search.js';
import { lookUp } from '../../src/lookup/look-up.js';
import { rulesNamedIn } from '../../src/lookup/named-rules.js';

const read = (text) => interpret(text, 'classic');
const rulings = (text, variant) => lookUp(text, { variant }).map(({ id }) => id);

test.each([
  ['ties in the 2016 rules', 'current'],
  ['ties in the new box', 'current'],
  ['ties in the current edition', 'current'],
  ['ties in my 1993 booklet', 'us-1993'],
  ['ties in classic risk', null],
])('%j names its rules over a chosen RisiKo!', (text, box) => {
  expect(rulesNamedIn(text, { box: 'risiko', variant: 'risiko' })).toEqual({
    box,
    variant: 'classic',
  });
});

test.each([
  'how many dice in a normal game',
  'how many dice by the standard rules',
  'who starts our current game',
  'by our current rules who starts',
  'who starts a new game',
  'is that a classic mistake',
  'attack with 2016 armies',
])('%j names no box', (text) => {
  expect(rulesNamedIn(text, { box: 'risiko', variant: 'risiko' })).toBeNull();
});

describe('a variant in the text', () => {
  test.each([
    ['6 4 vs 6 4 zombies', 'classic', 'zombies'],
    ['6 4 vs 6 4 zombies', 'zombies', undefined],
    ['6 4 vs 6 4 classic', 'zombies', 'classic'],
    ['6 4 vs 5 3 fortified', 'classic', 'legacy-fortified'],
    ['legacy bunker 6 4 vs 5 3', 'risiko', 'legacy-bunker'],
    ['ties in legacy', 'classic', undefined],
    ['how many dice in capital risk', 'classic', undefined],
    ['can I attack after I fortified', 'classic', undefined],
  ])('"%s" under %s is answered by %j', (text, variant, named) => {
    expect(rulesNamedIn(text, { box: null, variant })?.variant).toBe(named);
  });

  test.each([
    ['who wins ties against zombies', 'zombies', 'ties'],
    ['how many dice does a capital get', 'capital', 'defender-dice'],
  ])('lets the ruling lead once it is in force: %s', (text, variant, id) => {
    expect(rulings(text).slice(0, 2)).toEqual(['editions', id]);
    expect(rulings(text, variant)[0]).toBe(id);
  });
});

test.each([
  ['6 4 1', 'attacker', [6, 4, 1]],
  ['6 4 1 vs', 'attacker', [6, 4, 1]],
  ['who wins 6 4 1 against', 'attacker', [6, 4, 1]],
  ['attacker rolled 6 4 1', 'attacker', [6, 4, 1]],
  ['attacker rolled 6 4 1, defe', 'attacker', [6, 4, 1]],
  ['defender got 6 2', 'defender', [6, 2]],
  ['10 vs', 'attacker', []],
])('half a roll gets no ruling: %s', (text, side, faces) => {
  expect(read(text)).toEqual({ readings: [], halfRoll: { side, faces } });
});

test.each(['what if I roll double sixes', 'snake eyes'])('"%s" is not half a roll', (text) => {
  expect(rulings(text)[0]).toBe('totals-and-doubles');
});

test.each([
  ['-4 vs 7', '-4'],
  ['4 vs -7', '-7'],
  ['10.5 vs 3', '10.5'],
  ['2.5 armies vs 3', '2.5'],
])('"%s" is not read as other numbers', (text, unwholeNumber) => {
  expect(read(text)).toEqual({ readings: [], unwholeNumber });
});

test('a question on dice that names no side gets both limits', () => {
  const text = 'I have 2 armies can I roll 2 dice';
  expect(new Set(rulings(text).slice(0, 2))).toEqual(new Set(['attacker-dice', 'defender-dice']));
  expect(read(text).readings[0]).toMatchObject({ isSideOpen: true, given: { armies: 2 } });
  expect(read('can I defend with 2 dice').readings[0].isSideOpen).toBeUndefined();
});

test.each([
  ['I have 10 armies can I move 9 in', 'move-in'],
  ['my 2016 rules say you only need to move 1 in', 'move-in'],
  ['is it always forty men each to begin with', 'starting-armies'],
])('a question that holds numbers is no battle: %s', (text, id) => {
  expect(lookUp(text)[0].kind).toBe('rule');
  expect(rulings(text)).toContain(id);
});

test.each([
  ['Mit wie vielen Leuten kann man Risiko spielen?', 'de'],
  ['¿Quién gana en un empate con los dados?', 'other'],
  ['combien de dés pour le défenseur', 'other'],
  ['chi vince in caso di pareggio', 'it'],
  ['кто выигрывает при ничьей', 'other'],
])('“%s” is told apart as not English, but %s', (text, writtenIn) => {
  expect(read(text)).toEqual({ readings: [], writtenIn });
});
