// Each row is a text that is answered with no question asked, and what it means.
import { expect, test } from 'vitest';
import { interpret } from '../../src/lookup/en/search.js';
import { lookUp } from '../../src/lookup/look-up.js';

const roll = (attacker, defender) => ({ kind: 'roll', attacker, defender });
const battle = (attacker, defender, more) => ({ kind: 'battle', attacker, defender, ...more });
const route = (attacker, defenders) => ({ kind: 'route', attacker, defenders });
const dice = (attacker, defender) => ({ kind: 'dice', attacker, defender });

test.each([
  '6 4 1 vs 6 2',
  '6 4 1 6 2',
  '6-4-1 6-2',
  '6–4–1 v 6–2',
  '6;4;1 vs 6;2',
  '6.4.1 vs 6.2',
  '64162',
  '６４１ ＶＳ ６ ２',
  '⚅⚃⚀ vs ⚅⚁',
  '6️⃣4️⃣1️⃣ 🆚 6️⃣2️⃣',
  '6, 4, 1\r\n6, 2',
  'six-four-one against six-two',
  'D 6 2 A 641',
  '6 2 on defense, 6 4 1 on attack',
  'defending player 6 2 attacking player 6 4 1',
  'white 6 2, red 6 4 1',
  'please, who wins 6 4 1 against 6 2?',
  'he attacked me with 6 4 1 and I rolled 6 2',
  'I got 6 2 and she got 6 4 1',
  '6 4 1 vs 6 2 in my 2016 rules',
])('%j is the roll 6 4 1 against 6 2', (text) => {
  expect(lookUp(text)).toStrictEqual([roll([6, 4, 1], [6, 2])]);
});

test.each([
  ['he attacked me with 5 5 and I rolled 6 1', roll([5, 5], [6, 1])],
  ['I defended with 6 1 and he rolled 5 5', roll([5, 5], [6, 1])],
  ['blue attacks with 6 4, red defends with 5 5', roll([6, 4], [5, 5])],
  ['defending against 6 4 with 5 2', roll([6, 4], [5, 2])],
  ['double sixes and a 3 vs snake eyes', roll([6, 6, 3], [1, 1])],
  ['three fives vs boxcars', roll([5, 5, 5], [6, 6])],
  ['6 5 4 3 vs 2 1', roll([6, 5, 4, 3], [2, 1])],
  ['6 2 vs 6 4 1', roll([6, 2], [6, 4, 1])],
  ['6 4 vs 6 4 on a capital', roll([6, 4], [6, 4])],

  ['10 vs 7', battle(10, 7)],
  ['should I attack 8 vs 5', battle(8, 5)],
  ['attack 10 vs 3', battle(10, 3)],
  ['I attacked 10 against 3', battle(10, 3)],
  ['he attacks my 3 with 9', battle(9, 3)],
  ['9 attacking into 4', battle(9, 4)],
  ['9 armies attacking into 4', battle(9, 4)],
  ['can my 5 hold against 12', battle(12, 5)],
  ['10 000 vs 9 000', battle(10_000, 9000)],
  ['2.5k vs 2k', battle(2500, 2000)],
  ['a hundred and five against ninety-nine', battle(105, 99)],
  ['attack with 2016 armies against 30', battle(2016, 30)],
  ['10 vs 7, stop at 3', battle(10, 7, { stopAt: 3 })],
  ['attack 12 vs 7 until I’m down to 3', battle(12, 7, { stopAt: 3 })],

  ['14 armies vs 3 then 2 then 4', route(14, [3, 2, 4])],
  ['20 vs 5 -> 3 -> 2', route(20, [5, 3, 2])],
  ['20 vs 5-3-2', route(20, [5, 3, 2])],
  ['odds of 20 through 5 3 2', route(20, [5, 3, 2])],
  ['can my 20 troops take 5, then 3, then 2', route(20, [5, 3, 2])],
  ['6 vs 2 then 1', route(6, [2, 1])],

  ['3 dice vs 2 dice', dice(3, 2)],
  ['2 dice each', dice(2, 2)],
])('%j is a fight', (text, reading) => {
  expect(lookUp(text)).toStrictEqual([reading]);
});

const THREE_CARDS = { cards: ['wild', 'cavalry', 'cavalry'] };

test.each([
  [
    '14 territories and Australia',
    'reinforcements',
    { territories: 14, continents: ['Australia'] },
  ],
  [
    'I have Africa and 9 more territories',
    'reinforcements',
    { territories: 15, continents: ['Africa'] },
  ],
  ['how many men for twenty-one countries', 'reinforcements', { territories: 21 }],
  ['what do 14 territories give', 'reinforcements', { territories: 14 }],
  ['what are 14 territories worth', 'reinforcements', { territories: 14 }],
  ['in my 2016 rules how many armies for 11 territories', 'reinforcements', { territories: 11 }],
  ['what is the fifth set worth', 'set-values', { set: 5 }],
  ['three sets have been traded, what is the next', 'set-values', { set: 4 }],
  ['last set was worth 12, next?', 'set-values', { set: 6 }],
  ['what is the next set worth', 'set-values', { isNextSet: true }],
  ['can I trade a joker and two horses', 'card-sets', THREE_CARDS],
  ['starting armies for 7 players', 'starting-armies', { players: 7 }],
  ['can brazil attack north africa', 'borders', { places: ['Brazil', 'North Africa'] }],
  ['is england next to iceland', 'borders', { places: ['Great Britain', 'Iceland'] }],
  [
    'is russia next to ural',
    'borders',
    { places: ['Ukraine', 'Ural'], called: { Ukraine: 'Russia' } },
  ],
  ['what are three cannons worth', 'set-values', { cards: Array(3).fill('artillery') }],
  ['is iceland part of europe', 'continents', { places: ['Iceland'] }],
  ['how many dice can I attack with if I have 3 armies', 'attacker-dice', { armies: 3 }],
  ['defense dice for 2 armies', 'defender-dice', { armies: 2 }],
  ['armies needed against two hundred', 'armies-needed', { defenders: [200] }],

  // Links that people have shared hold these sentences.
  [
    '14 territories, Asia, and the 3rd set',
    'reinforcements',
    { territories: 14, continents: ['Asia'], set: 3 },
  ],
  [
    '20 territories, North America, and Africa',
    'reinforcements',
    { territories: 20, continents: ['North America', 'Africa'] },
  ],
  ['1 territory', 'reinforcements', { territories: 1 }],
  [
    '9 territories and a set of wild, cavalry, and cavalry',
    'reinforcements',
    { territories: 9, ...THREE_CARDS },
  ],
  ['the 7th set', 'set-values', { set: 7 }],
  ['the 1,000th set', 'set-values', { set: 1000 }],
  ['a set of wild, cavalry, and cavalry', 'set-values', THREE_CARDS],
  ['is 1 wild, 1 cavalry, and 1 cavalry a set', 'card-sets', THREE_CARDS],
  ['is 1 wild a set', 'card-sets', { cards: ['wild'] }],
  ['starting armies for 5 players', 'starting-armies', { players: 5 }],
  ['what does Japan border', 'borders', { places: ['Japan'] }],
  [
    'does Siam border Western United States',
    'borders',
    { places: ['Siam', 'Western United States'] },
  ],
  ['armies needed to take 3, then 2, then 1,200', 'armies-needed', { defenders: [3, 2, 1200] }],
])('%j fills the tool of %s', (text, id, given) => {
  expect(interpret(text, 'classic').readings).toEqual([{ kind: 'rule', id, given }]);
});

test.each([
  ['attacker has 2 armies and rolled 6 5, defender rolled 4', 2, null],
  ['defender has 1 army and rolled 6 6, attacker rolled 5 5 5', null, 1],
  ['6 5 4 (3 armies) vs 3 2 (2 armies)', 3, 2],
])('%j keeps the armies that stand beside the dice', (text, attacker, defender) => {
  expect(interpret(text, 'classic').readings).toMatchObject([{ armies: { attacker, defender } }]);
});
