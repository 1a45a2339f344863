import { describe, expect, test } from 'vitest';
import { interpret } from '../../src/lookup/interpret.js';
import { lookUp } from '../../src/lookup/look-up.js';
import STORIES from '../cases/stories.json';

const roll = (attacker, defender) => ({ kind: 'roll', attacker, defender });
const battle = (attacker, defender) => ({ kind: 'battle', attacker, defender });
const dice = (attacker, defender) => ({ kind: 'dice', attacker, defender });
const inDoubt = (reading) => ({ ...reading, closest: true });
const numbersIn = (text) => lookUp(text).filter(({ kind }) => kind !== 'rule');
const linesOf = (text) => text.trim().split(/\s*\n\s*/);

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
    ['6 6 4 vs 5 twice', roll([6, 6, 4], [5, 5])],
    ['six for one versus six two', roll([6, 4, 1], [6, 2])],
    ['6 vs 6, 4 vs 2', roll([6, 4], [6, 2])],
    ['six four to five two', roll([6, 4], [5, 2])],
    ['white 6 2, red 5 4', roll([5, 4], [6, 2])],
    ['blue attacks with 6 4, red defends with 5 5', roll([6, 4], [5, 5])],
    ['defending against 6 4 with 5 2', roll([6, 4], [5, 2])],
    ['we each rolled a 3', roll([3], [3])],
    ['I rolled 5 4 to defend against 6 5', roll([6, 5], [5, 4])],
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
    'is in doubt with a count that differs from the faces given: %s',
    (text) => {
      expect(lookUp(text)).toStrictEqual([
        inDoubt({ ...roll([6, 4], [5, 5]), announced: { attacker: 3 } }),
      ]);
    },
  );

  test.each([
    '2x6 4 vs 5 twice',
    'six four won versus six to',
    'Will attacks me, I get 5 4, Will gets 6 5',
    '6 4 1 vs 6 2 (10 vs 7)',
    '6.4 vs 5',
  ])('is not answered unconfirmed from: %s', (text) => {
    expect(lookUp(text)[0].closest).toBe(true);
  });

  test.each(['6', '6 4', '6 4 1', '6 4 1 vs', '641'])('is not guessed from "%s"', (text) => {
    expect(lookUp(text)).toEqual([]);
  });
});

describe('ambiguous text', () => {
  test.each([
    ['3v2', [dice(3, 2), battle(3, 2), roll([3], [2])]],
    ['64 vs 52', [roll([6, 4], [5, 2]), battle(64, 52)]],
    ['6 5 4 3', [roll([6, 5], [4, 3]), roll([6, 5, 4], [3])]],
    ['I rolled 6 1, she rolled 5 4', [roll([6, 1], [5, 4]), roll([5, 4], [6, 1])]],
    ['14 vs 3 2', [{ kind: 'route', attacker: 14, defenders: [3, 2] }, roll([1, 4], [3, 2])]],
  ])('gives every reading of "%s", likeliest first and none sure', (text, expected) => {
    expect(lookUp(text)).toStrictEqual(expected.map(inDoubt));
  });

  test('is read as dice only where the variant allows that many', () => {
    expect(lookUp('3v3', { variant: 'risiko' })[0]).toMatchObject(dice(3, 3));
    expect(lookUp('3v3').map(({ kind }) => kind)).not.toContain('dice');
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

// Two dice a side, so that legality never gives the answer away.
describe('who attacked', () => {
  const [right, reversed] = [roll([6, 5], [5, 4]), roll([5, 4], [6, 5])];

  test('is never misread, and is asked about in few stories that tell it', () => {
    const sure = STORIES.told
      .map((text) => ({ text, ...lookUp(text)[0] }))
      .filter((it) => !it.closest);
    expect(sure).toStrictEqual(sure.map(({ text }) => ({ text, ...right })));
    expect(sure.length / STORIES.told.length).toBeGreaterThan(0.75);
  });

  test.each(STORIES.open)('is asked about after: %s', (text) => {
    expect(numbersIn(text).filter(({ closest }) => !closest)).toEqual([]);
    expect(numbersIn(text)).toEqual(expect.arrayContaining([right, reversed].map(inDoubt)));
  });

  test.each(['I got 5 4 and she got 6 5 1', 'Ana got 6 5 1, my dad got 5 4'])(
    'follows from the only legal roll: %s',
    (text) => {
      expect(numbersIn(text)).toStrictEqual([roll([6, 5, 1], [5, 4])]);
    },
  );
});

describe('other numbers', () => {
  test.each(
    linesOf(`
      my 2016 rules
      my 2016 rules say the defender rolls 2
      the 1993 edition says attack with 3
      1993 vs 2016 rules
      is the 1959 version different vs the 2008 one
      2210 A.D.
      can I attack with 3 in 2210 A.D.
      how many armies do I get with 14 territories
      I have 14 territories and he has 9, how many armies do we get
      4 players how many troops
      with 3 players do we get 35 armies each
      in a 4 player game do I have 30 or 35
      5 cards
      I have 5 cards and he has 3
      3rd set
      do sets go 4 6 8 10
      armies needed against 50
      armies needed against 5
      how many armies to beat 50 defenders
      I have 11 countries and 2 continents
    `),
  )('are no sure roll, half roll or battle: %s', (text) => {
    expect(numbersIn(text).filter(({ closest }) => !closest)).toEqual([]);
    expect(interpret(text, 'classic').halfRoll).toBeUndefined();
  });

  test.each([
    ['2000 vs 1500', battle(2000, 1500)],
    ['2000-1990', battle(2000, 1990)],
    ['attack with 2016 armies against 30', battle(2016, 30)],
    ['I have 1993 and he has 2016, I attack', battle(1993, 2016)],
    ['10 vs 7 in my 2016 rules', battle(10, 7)],
    ['4 player game, 12 vs 8', battle(12, 8)],
    ['he has 5 armies and attacks 3', battle(5, 3)],
  ])('leave the rest readable: %s', (text, expected) => {
    expect(numbersIn(text)[0]).toStrictEqual(expected);
  });

  test('a year beside a roll is no army count', () => {
    const [reading] = interpret('my 2016 rules: 6 5 vs 4 3', 'classic').readings;
    expect(reading).toMatchObject({ armies: { attacker: null, defender: null } });
  });
});
