import { describe, expect, it } from 'vitest';
import { checkBattle, checkDiceCounts, checkRoll } from '../../src/rules/check.js';
import { EVERY_VARIANT, mostDefenseDice } from './by-the-book.js';

const refusal = (...violations) => ({ ok: false, violations });
const NO_DICE = refusal(
  { code: 'no-dice', side: 'attacker' },
  { code: 'no-dice', side: 'defender' },
);
const NOT_COUNTS = [-1, 1.5, NaN, Infinity, 2 ** 53, '2', 2n, true, [2]].map((value) => [value]);

describe('checking a roll', () => {
  const roll = { attacker: [6], defender: [1] };

  it.each([undefined, null])('takes %s for no variant and no armies', (none) => {
    expect(checkRoll({ ...roll, armies: none, variant: none })).toEqual({
      ok: true,
      faces: roll,
      armies: { attacker: null, defender: null },
      variant: 'classic',
    });
  });

  it.each([undefined, null, 7, 'text', {}, { attacker: '641', defender: 6 }])(
    'finds no dice in %j',
    (draft) => {
      expect(checkRoll(draft)).toEqual(NO_DICE);
    },
  );

  it.each([0, 7, -1, 2.5, NaN, '6', null, undefined])('refuses a face of %s', (value) => {
    expect(checkRoll({ ...roll, defender: [3, value] })).toEqual(
      refusal({ code: 'not-a-die-face', side: 'defender', index: 1, value }),
    );
  });

  it('refuses a hole among the dice', () => {
    expect(checkRoll({ ...roll, attacker: Array(1) })).toEqual(
      refusal({ code: 'not-a-die-face', side: 'attacker', index: 0, value: undefined }),
    );
  });

  it.each(EVERY_VARIANT)('refuses one die too many in %s', (variant) => {
    const most = mostDefenseDice(variant);
    const defender = Array(most + 1).fill(1);
    expect(checkRoll({ attacker: [1, 1, 1, 1], defender, variant })).toEqual(
      refusal(
        { code: 'too-many-dice', side: 'attacker', dice: 4, most: 3 },
        { code: 'too-many-dice', side: 'defender', dice: most + 1, most },
      ),
    );
  });

  it.each([
    ['attacker', 1, 2],
    ['attacker', 2, 3],
    ['attacker', 3, 4],
    ['defender', 2, 2],
    ['defender', 3, 3],
  ])('lets the %s roll %i with %i armies and no fewer', (side, dice, needed) => {
    const check = (armies) =>
      checkRoll({
        ...roll,
        [side]: Array(dice).fill(4),
        armies: { attacker: null, defender: null, [side]: armies },
        variant: 'risiko',
      });
    expect(check(needed).ok).toBe(true);
    expect(check(needed - 1)).toEqual(
      refusal({ code: 'too-few-armies', side, dice, armies: needed - 1, needed }),
    );
  });

  it('tells a lone army that it cannot attack before any die is entered', () => {
    expect(checkRoll({ ...roll, attacker: [], armies: { attacker: 1, defender: 1 } })).toEqual(
      refusal(
        { code: 'no-dice', side: 'attacker' },
        { code: 'too-few-armies', side: 'attacker', dice: 1, armies: 1, needed: 2 },
      ),
    );
  });

  it.each([[0], [undefined], ...NOT_COUNTS])('refuses %s armies', (value) => {
    expect(checkRoll({ ...roll, armies: { attacker: 5, defender: value } })).toEqual(
      refusal({ code: 'not-an-army-count', side: 'defender', value }),
    );
  });

  it('refuses armies that are not given by side', () => {
    expect(checkRoll({ ...roll, armies: 5 }).violations.map((it) => it.code)).toEqual([
      'not-an-army-count',
      'not-an-army-count',
    ]);
  });

  it.each(['', 'Classic', 'constructor', '__proto__', 0])('refuses the variant %j', (value) => {
    expect(checkRoll({ ...roll, defender: [1, 2, 3], variant: value })).toEqual(
      refusal({ code: 'unknown-variant', value }),
    );
  });

  it('reports everything that is wrong', () => {
    const draft = { attacker: [9], armies: { attacker: 0, defender: 1 }, variant: 'chess' };
    expect(checkRoll(draft)).toEqual(
      refusal(
        { code: 'unknown-variant', value: 'chess' },
        { code: 'not-a-die-face', side: 'attacker', index: 0, value: 9 },
        { code: 'not-an-army-count', side: 'attacker', value: 0 },
        { code: 'no-dice', side: 'defender' },
      ),
    );
  });
});

describe('checking dice counts', () => {
  it('passes legal counts, in classic unless told otherwise', () => {
    const dice = { attacker: 3, defender: 2 };
    expect(checkDiceCounts(dice)).toEqual({ ok: true, dice, variant: 'classic' });
    expect(checkDiceCounts({ attacker: 1, defender: 3, variant: 'capital' })).toEqual({
      ok: true,
      dice: { attacker: 1, defender: 3 },
      variant: 'capital',
    });
  });

  it.each([null, { attacker: 0, defender: null }])('finds no dice in %j', (draft) => {
    expect(checkDiceCounts(draft)).toEqual(NO_DICE);
  });

  it.each(NOT_COUNTS)('refuses %s dice', (value) => {
    expect(checkDiceCounts({ attacker: value, defender: 1 })).toEqual(
      refusal({ code: 'not-a-dice-count', side: 'attacker', value }),
    );
  });

  it('refuses too many dice, and an unknown variant', () => {
    expect(checkDiceCounts({ attacker: 3, defender: 3 })).toEqual(
      refusal({ code: 'too-many-dice', side: 'defender', dice: 3, most: 2 }),
    );
    expect(checkDiceCounts({ attacker: 3, defender: 3, variant: 'chess' })).toEqual(
      refusal({ code: 'unknown-variant', value: 'chess' }),
    );
  });
});

describe('checking a battle', () => {
  const armies = { attacker: 2, defender: 1 };

  it('passes the smallest, fought to the end in classic', () => {
    expect(checkBattle(armies)).toEqual({ ok: true, armies, stopAt: 1, variant: 'classic' });
  });

  it('passes the largest', () => {
    const most = { attacker: 10_000, defender: 10_000 };
    const rest = { stopAt: 3, variant: 'zombies' };
    expect(checkBattle({ ...most, ...rest })).toEqual({ ok: true, armies: most, ...rest });
  });

  it.each([
    [{ attacker: 1 }, { code: 'too-few-armies', side: 'attacker', dice: 1, armies: 1, needed: 2 }],
    [
      { defender: 10_001 },
      { code: 'too-many-armies', side: 'defender', armies: 10_001, most: 10_000 },
    ],
    [{ defender: 10_000.5 }, { code: 'not-an-army-count', side: 'defender', value: 10_000.5 }],
    [{ variant: 'chess' }, { code: 'unknown-variant', value: 'chess' }],
  ])('refuses %j', (change, violation) => {
    expect(checkBattle({ ...armies, ...change })).toEqual(refusal(violation));
  });

  it.each([[0], ...NOT_COUNTS])('refuses %s as armies and as a stop', (value) => {
    expect(checkBattle({ ...armies, attacker: value, stopAt: value })).toEqual(
      refusal(
        { code: 'not-an-army-count', side: 'attacker', value },
        { code: 'not-a-stop-count', value },
      ),
    );
  });
});

it('refuses a list of dice past all reason for its length alone', () => {
  const attacker = [];
  attacker.length = 20_000_000;
  expect(checkRoll({ attacker, defender: [1] }).violations).toEqual([
    { code: 'too-many-dice', side: 'attacker', dice: 20_000_000, most: 3 },
  ]);
});
