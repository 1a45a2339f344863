import { describe, expect, test } from 'vitest';
import { fieldsFor, readFields } from '../../src/lookup/fields.js';
import { interpret } from '../../src/lookup/en/search.js';
import { lookUp } from '../../src/lookup/look-up.js';
import { sureAnswerTo } from './score-typed.js';

const roll = (attacker, defender) => ({ kind: 'roll', attacker, defender, closest: true });
const battle = (attacker, defender) => ({ kind: 'battle', attacker, defender, closest: true });
const dice = (attacker, defender) => ({ kind: 'dice', attacker, defender, closest: true });

test.each([
  ['3v2', [dice(3, 2), battle(3, 2), roll([3], [2])]],
  ['5 vs 3', [battle(5, 3), roll([5], [3])]],
  ['64 vs 52', [roll([6, 4], [5, 2]), battle(64, 52)]],
  ['46 vs 25', [roll([4, 6], [2, 5]), battle(46, 25)]],
  [
    'attacker 3 dice 6 4, defender 2 dice 5 5',
    [{ ...roll([6, 4], [5, 5]), announced: { attacker: 3 } }],
  ],
])('%j can mean several things, and none is sure', (text, readings) => {
  expect(lookUp(text)).toStrictEqual(readings);
});

test('three dice a side are offered only where the variant allows them', () => {
  expect(lookUp('3v3', { variant: 'risiko' })[0]).toEqual(dice(3, 3));
  expect(lookUp('3v3').map(({ kind }) => kind)).not.toContain('dice');
});

test.each([
  ['I rolled 6 1, she rolled 5 4', roll([6, 1], [5, 4])],
  ['I rolled 6 5 and he rolled 6 too', roll([6, 5], [6])],
  ['I blocked two fives with a five and a six', roll([5, 5], [5, 6])],
  ['Mordor was attacked, I got 5 4 and Sam got 6 5', roll([5, 4], [6, 5])],
  ['6 3 vs 5 2, sorry, 6 2', roll([6, 3], [6, 2])],
  ['she has 12 and is coming for my 4', battle(12, 4)],
])('%j is offered both ways round', (text, { attacker, defender, ...rest }) => {
  const both = [
    { attacker, defender, ...rest },
    { attacker: defender, defender: attacker, ...rest },
  ];
  expect(lookUp(text).slice(0, 2)).toEqual(expect.arrayContaining(both));
});

test.each([
  ['14 territories and a lot of Asia', { territories: 14, continents: ['Asia'] }],
  [
    'I have 14 territories and I’m trying to get Australia',
    { territories: 14, continents: ['Australia'] },
  ],
  ['I have Asia and Australia, how many armies', { continents: ['Asia', 'Australia'] }],
  ['18 territorys is 6 guys right', { territories: 18 }],
  ['2 horses 1 cannon no wild is it a set', { cards: expect.arrayContaining(['artillery']) }],
  ['is ireland next to scandinavia', { places: ['Iceland', 'Scandinavia'] }],
  ['is kamchatca connected to alaksa', { places: ['Kamchatka', 'Alaska'] }],
])('%j is put to the reader before it gets a figure', (text, given) => {
  expect(interpret(text, 'classic').readings[0]).toMatchObject({ given, isOffered: true });
});

test.each([
  'my 2016 rules say the defender rolls 2',
  '1993 vs 2016 rules',
  'can I attack with 3 in 2210 A.D.',
  'I have 14 territories and he has 9, how many armies do we get',
  'me and 3 friends how many armies each',
  'do sets go 4 6 8 10',
  'one six vs 5',
  'attack with 3: 5 2 2',
  '6 4 vs zombies 6 4',
  '6 4 1 vs 6 2 (10 vs 7)',
])('%j gets no verdict and no figure', (text) => {
  expect(sureAnswerTo(text)).toBeNull();
});

describe('a correction', () => {
  const correct = (text, change) =>
    readFields({ ...fieldsFor(interpret(text, 'classic').readings[0]), ...change });

  test.each([
    ['6 5 vs 4', { attacker: '653' }, { kind: 'roll', attacker: [6, 5, 3], defender: [4] }],
    ['6 5 vs 4', { defender: ' 2, 7' }, { kind: 'roll', attacker: [6, 5], defender: [2, 7] }],
    [
      '6 5 vs 4',
      { kind: 'battle', attacker: '1,200' },
      { kind: 'battle', attacker: 1200, defender: 4 },
    ],
    ['10 vs 7', { defender: '3 2' }, { kind: 'route', attacker: 10, defenders: [3, 2] }],
    ['10 vs 7 stop at 3', { attacker: '12' }, { attacker: 12, defender: 7, stopAt: 3 }],
  ])('of %j by %j', (text, change, reading) => {
    expect(correct(text, change)).toMatchObject(reading);
  });

  test.each([
    ['6 5 vs 4', { attacker: '' }],
    ['6 5 vs 4', { attacker: '6 x' }],
    ['6 5 vs 4', { kind: 'battle' }],
    ['10 vs 7', { attacker: '2.5' }],
    ['10 vs 7 stop at 3', { defender: '3 2' }],
  ])('of %j by %j is refused', (text, change) => {
    expect(correct(text, change)).toBeNull();
  });
});
