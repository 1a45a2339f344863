import { describe, expect, test } from 'vitest';
import { lookUp } from '../../src/lookup/look-up.js';

const roll = (attacker, defender) => ({ kind: 'roll', attacker, defender });
const battle = (attacker, defender) => ({ kind: 'battle', attacker, defender });
const dice = (attacker, defender) => ({ kind: 'dice', attacker, defender });
const rule = (id) => ({ kind: 'rule', id });

describe('a roll', () => {
  test.each([
    ['no divider', '6 4 1 6 2'],
    ['one gap unlike the rest', '6-4-1 6-2'],
    ['packed digits', '64162'],
    ['full-width digits', '６４１ ＶＳ ６ ２'],
    ['die glyphs', '⚅⚃⚀ vs ⚅⚁'],
    ['keycaps', '6️⃣4️⃣1️⃣ 🆚 6️⃣2️⃣'],
    ['a line for each side', '6, 4, 1\r\n6, 2'],
    ['number words', 'six-four-one against six-two'],
    ['dictated punctuation', 'six comma four comma one slash six comma two'],
    ['pair by pair', '6 vs 6, 4 vs 2, 1'],
    ['misspelled labels', 'dfender 6 2 atacker 6 4 1'],
    ['initials', 'D 6 2 A 641'],
    ['labels after', '6 2 on defense, 6 4 1 on attack'],
    ['a role stated apart', "I'm defending, he rolled 6 4 1 and I got 6 2"],
    ['names', 'Ana attacks Bo. Bo rolls 6 2, Ana rolls 6 4 1'],
    ['the passive', 'I was attacked with 6 4 1 and I rolled 6 2'],
    ['dice counts after', 'attack: 6-4-1 (3 dice) defend: 6-2 (2 dice)'],
    ['dice counts before', '3v2: 6 4 1 vs 6 2'],
    ['army counts', 'I have 8, he has 3. I rolled 6 4 1 and he rolled 6 2'],
    ['army counts in brackets', 'Attacker (5): 6 4 1 Defender (3): 6 2'],
    ['numbered players', 'player 1: 6 4 1 player 2: 6 2'],
    ['"player" as part of a label', 'defending player 6 2 attacking player 6 4 1'],
    ['a word that could number it', 'next round 6 4 1 vs 6 2'],
    ['a word that it could count', '6 4 1 vs 6 2 dice'],
    ['a verb that could take a number', 'who loses 6 and 4 and 1 vs 6 and 2'],
    ['an aside', '6 4 1 vs 6 2 (10 vs 7)'],
    ['a role before the subject', 'on defense I rolled 6 2, he rolled 6 4 1'],
    ['a correction', '6 4 1 vs 6 3, sorry, 6 2'],
  ])('is read with %s', (_, text) => {
    const numbers = lookUp(text).filter(({ kind }) => kind !== 'rule');
    expect(numbers).toStrictEqual([roll([6, 4, 1], [6, 2])]);
  });

  test.each([
    ['double sixes and a 3 vs snake eyes', roll([6, 6, 3], [1, 1])],
    ['three fives vs boxcars', roll([5, 5, 5], [6, 6])],
    ['one six and two 4s vs a pair of threes', roll([6, 4, 4], [3, 3])],
    ['double fives with a 2 vs 6 1', roll([5, 5, 2], [6, 1])],
    ['2x6 4 vs 5 twice', roll([6, 6, 4], [5, 5])],
    ['six for won versus six to', roll([6, 4, 1], [6, 2])],
    ['six four to five two', roll([6, 4], [5, 2])],
    ['white 6 2, red 5 4', roll([5, 4], [6, 2])],
    ['blue attacks with 6 4, red defends with 5 5', roll([6, 4], [5, 5])],
    ['defending against 6 4 with 5 2', roll([6, 4], [5, 2])],
    ['we each rolled a 3', roll([3], [3])],
  ])('%s', (text, expected) => {
    expect(lookUp(text)[0]).toStrictEqual(expected);
  });

  test.each([
    ['6 5 4 3 vs 2 1', roll([6, 5, 4, 3], [2, 1])],
    ['6 2 vs 6 4 1', roll([6, 2], [6, 4, 1])],
    ['6 7 1 vs 10 2', roll([6, 7, 1], [10, 2])],
  ])('is read as typed when illegal: %s', (text, expected) => {
    expect(lookUp(text)[0]).toStrictEqual(expected);
  });

  test.each(['attacker 3 dice 6 4, defender 2 dice 5 5', '3 dice vs 2 dice: 6 4 vs 5 5'])(
    'keeps a count that differs from the faces given: %s',
    (text) => {
      expect(lookUp(text)).toStrictEqual([{ ...roll([6, 4], [5, 5]), announced: { attacker: 3 } }]);
    },
  );

  test('comes before the ruling on a question around it', () => {
    expect(lookUp('6 6 vs 6 5 does the tie go to the defender').slice(0, 2)).toEqual([
      roll([6, 6], [6, 5]),
      rule('ties'),
    ]);
  });

  test.each(['6', '6 4', '6 4 1', '6 4 1 vs', '641'])('is not guessed from "%s"', (text) => {
    expect(lookUp(text)).toEqual([]);
  });
});

describe('ambiguous text', () => {
  test.each([
    ['3v2', [dice(3, 2), battle(3, 2), roll([3], [2])]],
    ['12 vs 11', [battle(12, 11), roll([1, 2], [1, 1])]],
    ['64 vs 52', [roll([6, 4], [5, 2]), battle(64, 52)]],
    ['6 5 4 3', [roll([6, 5], [4, 3]), roll([6, 5, 4], [3])]],
    ['I rolled 6 1, she rolled 5 4', [roll([6, 1], [5, 4]), roll([5, 4], [6, 1])]],
    ['attack 7 with 10', [battle(10, 7), battle(7, 10)]],
  ])('gives every reading of "%s", likeliest first', (text, expected) => {
    expect(lookUp(text)).toStrictEqual(expected);
  });

  test('is read as dice only where the variant allows that many', () => {
    expect(lookUp('3v3', { variant: 'risiko' })[0]).toEqual(dice(3, 3));
    expect(lookUp('3v3')).not.toContainEqual(dice(3, 3));
  });
});

describe('a battle', () => {
  test('stops early only when asked to', () => {
    expect(lookUp('10 vs 7')).toStrictEqual([battle(10, 7)]);
    expect(lookUp('10 vs 7, stop at 3')).toStrictEqual([{ ...battle(10, 7), stopAt: 3 }]);
  });

  test('is read from number words', () => {
    expect(lookUp('a hundred and five against ninety-nine')).toStrictEqual([battle(105, 99)]);
  });
});
