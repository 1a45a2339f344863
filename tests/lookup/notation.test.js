import { describe, expect, test } from 'vitest';
import { interpret } from '../../src/lookup/interpret.js';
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
    ['I rolled 5 4 to defend against 6 5', roll([6, 5], [5, 4])],
    ['Will attacks me, I get 5 4, Will gets 6 5', roll([6, 5], [5, 4])],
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

const numbersIn = (text) => lookUp(text).filter(({ kind }) => kind !== 'rule');
const linesOf = (text) => text.trim().split(/\s*\n\s*/);

// Two dice a side, so that legality never gives the answer away.
describe('who attacked', () => {
  const [right, reversed] = [roll([6, 5], [5, 4]), roll([5, 4], [6, 5])];

  test.each(
    linesOf(`
      my brother is attacking, he got 6 5 and I got 5 4
      my brother is attacking, I got 5 4 and he got 6 5
      I got 5 4 and my brother got 6 5, he is attacking
      I got 5 4, my sister is the attacker and she got 6 5
      my mom attacked me and rolled 6 5, I rolled 5 4
      my dad is defending, he got 5 4 and I got 6 5
      my little cousin attacks, I roll 5 4, she rolls 6 5
      my wife rolled 5 4 and I rolled 6 5, she was defending
      my husband got 6 5 attacking and I got 5 4
      my dentist is attacking, I got 5 4 and my dentist got 6 5
      grandpa attacks me, I throw 5 4, he throws 6 5
      Bob attacks me, I got 5 4 and Bob got 6 5
      Bob attacks me with 6 5 and I get 5 4
      Priya is attacking. I rolled 5 4. She rolled 6 5.
      Priya is defending. She rolled 5 4. I rolled 6 5.
      I'm being attacked by Tom, I got 5 4 and he got 6 5
      I'm being attacked by my uncle, he got 6 5 and I got 5 4
      I'm getting invaded by green, I have 5 4 and green has 6 5
      I'm defending against Sara, she rolled 6 5 and I rolled 5 4
      I'm defending against my son, I rolled 5 4 and he rolled 6 5
      I defended against Omar with 5 4, he had 6 5
      Omar is defending against me, he got 5 4, I got 6 5
      Lena invaded my Brazil, I rolled 5 4 and she rolled 6 5
      my friend invaded my Brazil and got 6 5, I got 5 4
      I invaded his Peru, he got 5 4 and I got 6 5
      I invaded my brother's Peru, he got 5 4 and I got 6 5
      Jo attacked Ukraine, I got 5 4 and she got 6 5
      my Brazil was attacked, I got 5 4 and he got 6 5
      I got 5 4 and he got 6 5, I was the one defending
      I got 5 4 and he got 6 5. He was the one attacking.
      she got 5 4, I got 6 5, I attacked
      Ana got 5 4 and Bo got 6 5, Bo was attacking
      Ana got 5 4 and Bo got 6 5, Ana was attacked
      Ana got 5 4, Bo is attacking her, he got 6 5
      Ana was attacked by Bo. Ana rolled 5 4, Bo rolled 6 5
      Ana is defending against Bo, Bo 6 5, Ana 5 4
      the attacker is Bo, Ana got 5 4 and Bo got 6 5
      attacker was me, she got 5 4 and I got 6 5
      blue attacks red, red got 5 4 and blue got 6 5
      red is defending, red 5 4 blue 6 5
      yellow got 5 4, green got 6 5, green is the attacker
      black invades white: white 5 4, black 6 5
      he attacked her, she got 5 4 and he got 6 5
      they attacked us, we rolled 5 4 and they rolled 6 5
      you attacked me, I got 5 4 and you got 6 5
      my sister attacked my dad, he got 5 4 and she got 6 5
      my mum got 5 4 and my aunt got 6 5, my aunt attacked
      I got 5 4 when Bob attacked me with 6 5
      I got 6 5 attacking Bob who got 5 4
      I attacked Bob and he got 5 4 to my 6 5
      I attacked Bob and got 6 5, he got 5 4
      Bob attacked, 5 4 for me and 6 5 for him
      as the defender I got 5 4, my nephew got 6 5
      I'm under attack from Kim, I got 5 4, she got 6 5
      my brother, who was attacking, got 6 5 and I got 5 4
      I'm not the attacker, I got 5 4 and he got 6 5
      my brother is attacking i got 5 4 he got 6 5
      bob is attacking tom tom got 5 4 bob got 6 5
      Sam decided to attack me, I rolled 5 4 and Sam rolled 6 5
      my roommate's attacking, mine are 5 4, hers are 6 5
      my opponent is on defense with 5 4 and I have 6 5
      it was Dan's attack, I rolled 5 4 and Dan rolled 6 5
      I rolled 5 4 against my brother's 6 5, he attacked
      He got 6 5. Defending, I got 5 4
      my girlfriend came at me, I got a 5 and a 4, she got a 6 and a 5
      Bob rolled 5 4 defending Peru and Tom rolled 6 5
      so my stepdad attacks me in Egypt, I roll 5 4 and he rolls 6 5
      Carlos is invading, my dice were 5 4 and his were 6 5
      I threw 5 4, Mei threw 6 5, and Mei was the one who attacked
      our neighbor got 5 4 defending against my 6 5
      I am attacking my daughter, she has 5 4 and I have 6 5
      we're being invaded by Noah. Noah: 6 5. Us: 5 4
      purple is attacking orange, orange rolled 5 4 and purple rolled 6 5
      my older sister rolled 6 5 and I rolled 5 4, I was being attacked
      she's the defender, she got 5 4, I got 6 5
      Tariq got 5 4 and I got 6 5 because I was attacking him
      I was defending Japan from my cousin, my cousin rolled 6 5, I rolled 5 4
      dad attacked mom, mom rolled 5 4, dad rolled 6 5
      me 5 4, Hana 6 5, Hana attacking
      my buddy hit my Siam with 6 5 and I answered with 5 4
      Brazil attacks Peru, Peru rolls 5 4 and Brazil rolls 6 5
      Bob attacked my Peru rolling 6 5, I got 5 4
      defending country rolled 5 4, attacking country rolled 6 5
      ugh rolled 5 4 on defense 6 5 on attack
      I rolled 5 4 as Ivan attacked with 6 5
      they got 5 4 and we got 6 5, we were attacking
      my grandma is on offense, I got 5 4, she got 6 5
      Zoe defends, Max attacks. Zoe 5 4. Max 6 5.
      I'm attacked by the blue player, he rolls 6 5 and I roll 5 4
      he rolled 5 4 after I invaded his Congo with 6 5
      my brother in law is attacking me and I got 5 4 and he got 6 5
      defender is my son, he rolled 5 4, I rolled 6 5
      I got 5 4 but Lucy, who attacked me, got 6 5
      Emily is trying to take my Ontario, I got 5 4 and she got 6 5
      Raj launched an attack on me, I rolled 5 4, he rolled 6 5
      my roommate defended and rolled 5 4 while I rolled 6 5
      green was invaded by yellow, green threw 5 4 and yellow threw 6 5
      I got a 5 and a 4 and my uncle got a 6 and a 5, he's attacking me
      Mr Lee is attacking Mrs Park, Mrs Park got 5 4, Mr Lee got 6 5
    `),
  )('is read from: %s', (text) => {
    expect(numbersIn(text)).toStrictEqual([right]);
  });

  test.each(
    linesOf(`
      I got 6 5 and she got 5 4
      my brother got 5 4 and I got 6 5
      Ana 6 5 Bo 5 4
      Bob got 5 4 against 6 5
      6 5 for Ana, 5 4 for Bo
      green 5 4, yellow 6 5
      Ana attacks Bo, he got 5 4 and she got 6 5
      red attacks, I got 5 4 and he got 6 5
      Brazil was attacked, I got 5 4 and he got 6 5
      my cavalry attacked, I got 6 5 and he got 5 4
      who is attacking? I got 6 5 and he got 5 4
      I stopped the attack with 5 4, he had 6 5
      one side got 6 5 and the other side got 5 4
      big attack, I got 6 5 and he got 5 4
      he attacked me, then I attacked him, I got 6 5 and he got 5 4
    `),
  )('is left open by: %s', (text) => {
    expect(numbersIn(text)).toHaveLength(2);
    expect(numbersIn(text)).toEqual(expect.arrayContaining([right, reversed]));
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
  )('are no roll, half roll or battle: %s', (text) => {
    expect(numbersIn(text)).toEqual([]);
    expect(interpret(text, 'classic').halfRoll).toBeUndefined();
  });

  test.each([
    ['2000 vs 1500', battle(2000, 1500)],
    ['2000-1990', battle(2000, 1990)],
    ['attack with 2016 armies against 30', battle(2016, 30)],
    ['I have 1993 and he has 2016, I attack', battle(1993, 2016)],
    ['10 vs 7 in my 2016 rules', battle(10, 7)],
    ['10 vs 7 (2016)', battle(10, 7)],
    ['2210 A.D. 6 4 vs 5 3', roll([6, 4], [5, 3])],
    ['4 player game, 12 vs 8', battle(12, 8)],
    ['he has 5 armies and attacks 3', battle(5, 3)],
  ])('leave the rest readable: %s', (text, expected) => {
    expect(numbersIn(text)[0]).toStrictEqual(expected);
  });

  test('a year beside a roll is no army count', () => {
    const [reading] = interpret('my 2016 rules: 6 5 vs 4 3', 'classic').readings;
    expect(reading).toMatchObject({ armies: { attacker: null, defender: null }, unchecked: [] });
  });
});
