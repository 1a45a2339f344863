import { describe, expect, test } from 'vitest';
import { interpret } from '../../src/lookup/interpret.js';
import { lookUp } from '../../src/lookup/look-up.js';
import { rulesNamedIn } from '../../src/lookup/named-rules.js';

const read = (text) => interpret(text, 'classic');
const rulings = (text, variant) => lookUp(text, { variant }).map(({ id }) => id);

describe('army counts beside a roll', () => {
  test.each([
    ['attacker has 2 armies and rolled 6 5, defender rolled 4', 2, null],
    ['defender has 1 army and rolled 6 6, attacker rolled 5 5 5', null, 1],
    ['I have 3 armies and rolled 6 5 4 vs 3 2', 3, null],
    ['I have 8, he has 3. I rolled 6 4 1 and he rolled 6 2', 8, 3],
    ['Attacker (5): 6 4 1 Defender (3): 6 2', 5, 3],
    ['6 5 4 (3 armies) vs 3 2 (2 armies)', 3, 2],
    ['5 armies vs 3 armies: 6 4 1 vs 6 2', 5, 3],
    ['I rolled 5 4 2, she rolled 6 6 but she only has 1 guy', null, 1],
    ['Mia has 2 armies and rolls 6 6 6, Tom has 4 armies and rolls 2 1', 2, 4],
    ['4 armies attacking 1 army, attacker 6 3 2 defender 5 5', 4, 1],
    ['I was attacked by 6 armies, he rolled 5 4 3, I rolled 6 2', 6, null],
    ['I attacked his 1 army with 6 5 2 and he rolled 4 4', null, 1],
    ['attacker has 1 army and rolled 6, defender rolled 4', 1, null],
    ['3v2: 6 4 1 vs 6 2', null, null],
  ])('go to their sides: %s', (text, attacker, defender) => {
    expect(read(text).readings[0]).toMatchObject({ armies: { attacker, defender } });
  });

  test.each(['I rolled 6 5 4 and he rolled 6 6, now 2 armies left', '3 armies, 6 5 4 vs 3 2'])(
    'put the roll in doubt where they may be either side’s: %s',
    (text) => {
      expect(read(text).readings[0]).toMatchObject({ kind: 'roll', closest: true });
    },
  );

  test('to attack with 3 armies is to roll three dice', () => {
    const [roll] = read('I attack with 3 armies and roll 6 5 4, he rolls 3 2').readings;
    expect(roll).toEqual({
      kind: 'roll',
      attacker: [6, 5, 4],
      defender: [3, 2],
      armies: { attacker: null, defender: null },
    });
  });

  test.each(['defender has 1 army, 6 5 vs 4 3', '6 5 vs 4 3 attacker has 2 armies'])(
    'neither decide who rolled which, nor show in the public reading: %s',
    (text) => {
      expect(lookUp(text)).toStrictEqual([{ kind: 'roll', attacker: [6, 5], defender: [4, 3] }]);
    },
  );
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

test.each(['-6 4 1\n-6 2', 'attacker -6 4 1 defender -6 2', '6.4.1 vs 6.2', '641.62'])(
  'dashes and dots still list dice: %j',
  (text) => {
    expect(lookUp(text)[0]).toEqual({ kind: 'roll', attacker: [6, 4, 1], defender: [6, 2] });
  },
);

test.each([
  ['he has 5 armies and attacks my 3', 'battle', 5, 3],
  ['she has 12 and is attacking my 4', 'battle', 12, 4],
  ['he attacks my 3 with 9', 'battle', 9, 3],
  ['I have 3 armies and he attacks with 8', 'battle', 8, 3],
  ['I was attacked and rolled 6 3, he got 5 4', 'roll', [5, 4], [6, 3]],
  ['I was attacked by Bob and Bob rolled 6 4, I rolled 5 5', 'roll', [6, 4], [5, 5]],
])('sides follow who does what to whom: %s', (text, kind, attacker, defender) => {
  expect(lookUp(text)[0]).toEqual({ kind, attacker, defender });
});

test('a question on dice that names no side gets both limits', () => {
  const text = 'I have 2 armies can I roll 2 dice';
  expect(rulings(text).slice(0, 2)).toEqual(['defender-dice', 'attacker-dice']);
  expect(read(text).isSideOpen).toBe(true);
  expect(read('can I defend with 2 dice').isSideOpen).toBe(false);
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
  'Mit wie vielen Leuten kann man Risiko spielen?',
  '¿Quién gana en un empate con los dados?',
  'combien de dés pour le défenseur',
  'chi vince in caso di pareggio',
  'кто выигрывает при ничьей',
])('“%s” is told apart as not English', (text) => {
  expect(read(text)).toEqual({ readings: [], isForeign: true });
});
