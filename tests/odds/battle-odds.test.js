import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { battleOdds, oddsOfBattle } from '../../src/odds/battle-odds.js';
import cases from '../cases/odds.json';
import { EVERY_VARIANT } from '../rules/by-the-book.js';
import { plainBattle } from './plain-table.js';

const sumOf = (outcomes) => outcomes.reduce((sum, it) => sum + it.probability, 0);
const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);

function summaryError(odds, right) {
  return Math.max(
    Math.abs(odds.win - right.win),
    Math.abs(odds.expectedLosses.attacker - right.expectedLosses.attacker),
    Math.abs(odds.expectedLosses.defender - right.expectedLosses.defender),
  );
}

/** The largest difference from the plain table, in any figure or any outcome. */
function errorIn(battle) {
  const odds = battleOdds(battle);
  const right = plainBattle(battle);
  const differences = new Map(right.outcomes.map((it) => [keyOf(it), it.probability]));
  for (const it of odds.outcomes) {
    differences.set(keyOf(it), (differences.get(keyOf(it)) ?? Infinity) - it.probability);
  }
  return Math.max(summaryError(odds, right), ...[...differences.values()].map(Math.abs));
}

function keyOf({ attacker, defender }) {
  return `${attacker} ${defender}`;
}

describe('known battles', () => {
  it.each(cases.battles)('$attacker against $defender, stop at $stopAt, $variant', (row) => {
    expect(summaryError(battleOdds(row), row)).toBeLessThan(1e-9);
  });

  it('matches Osborne’s table, which leaves out the army that stays behind', () => {
    const table = upTo(10).map((attacking) =>
      upTo(10).map((defender) =>
        Number(battleOdds({ attacker: attacking + 1, defender }).win.toFixed(3)),
      ),
    );
    expect(table).toEqual(cases.osborne2003);
  });

  it('gives the armies left in each outcome', () => {
    expect(battleOdds({ attacker: 2, defender: 1 })).toEqual({
      ok: true,
      win: 15 / 36,
      expectedLosses: {
        attacker: expect.closeTo(21 / 36, 12),
        defender: expect.closeTo(15 / 36, 12),
      },
      outcomes: [
        { attacker: 1, defender: 1, probability: 21 / 36 },
        { attacker: 2, defender: 0, probability: 15 / 36 },
      ],
    });
  });
});

describe.each(EVERY_VARIANT)('in %s', (variant) => {
  it('agrees with a plain table on every small battle', () => {
    const battles = upTo(13).flatMap((attacking) =>
      upTo(12).flatMap((defender) =>
        upTo(7).map((stopAt) => ({ attacker: attacking + 1, defender, stopAt, variant })),
      ),
    );
    expect(battles.filter((battle) => !(errorIn(battle) < 1e-12))).toEqual([]);
  });

  it.each([
    [1000, 1000, 1],
    [900, 520, 1],
    [600, 900, 2],
    [700, 400, 250],
    [2500, 2400, 1],
    [10_000, 3, 1],
    [10_000, 60, 4],
    [3, 10_000, 1],
    [5, 10_000, 1],
    [60, 10_000, 3],
  ])('agrees with a plain table on %i against %i, stop at %i', (attacker, defender, stopAt) => {
    expect(errorIn({ attacker, defender, stopAt, variant })).toBeLessThan(1e-9);
  });

  it('keeps all the probability in the largest battle, and little else', () => {
    const { outcomes, win } = battleOdds({ attacker: 10_000, defender: 10_000, variant });
    expect(sumOf(outcomes)).toBeCloseTo(1, 10);
    expect(win).toBeLessThanOrEqual(1);
    expect(outcomes.length).toBeLessThan(4000);
    expect(outcomes.filter((it) => it.probability < 1e-18)).toEqual([]);
  });
});

describe('any battle', () => {
  const battles = fc.record({
    attacker: fc.integer({ min: 2, max: 300 }),
    defender: fc.integer({ min: 1, max: 300 }),
    stopAt: fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 150 })),
    variant: fc.constantFrom(...EVERY_VARIANT),
  });

  it('agrees with a plain table', () => {
    fc.assert(
      fc.property(battles, (battle) => {
        expect(errorIn(battle)).toBeLessThan(1e-9);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('never has a chance above 1', () => {
    const wins = upTo(200).map((defender) => battleOdds({ attacker: 1000, defender }).win);
    expect(Math.max(...wins)).toBeLessThanOrEqual(1);
  });

  it('lists outcomes from worst for the attacker to best', () => {
    const { outcomes } = battleOdds({ attacker: 6, defender: 3, stopAt: 4 });
    expect(outcomes.map(keyOf)).toEqual(['4 3', '3 2', '4 1', '5 0', '6 0']);
  });
});

describe('calling it off', () => {
  it.each([5, 6, Number.MAX_SAFE_INTEGER])('5 armies that stop at %i never roll', (stopAt) => {
    expect(battleOdds({ attacker: 5, defender: 3, stopAt })).toEqual({
      ok: true,
      win: 0,
      expectedLosses: { attacker: 0, defender: 0 },
      outcomes: [{ attacker: 5, defender: 3, probability: 1 }],
    });
  });

  it('can end one army below the stop', () => {
    const { outcomes } = battleOdds({ attacker: 5, defender: 9, stopAt: 4 });
    expect(outcomes[0]).toEqual({ attacker: 3, defender: 9, probability: 2275 / 7776 });
  });
});

describe('limits', () => {
  it.each([0, -3, 2.5, NaN, Infinity, '5', null, undefined])('refuses %s armies', (value) => {
    expect(battleOdds({ attacker: value, defender: value })).toEqual({
      ok: false,
      violations: [
        { code: 'not-an-army-count', side: 'attacker', value },
        { code: 'not-an-army-count', side: 'defender', value },
      ],
    });
  });

  it.each([
    [{ attacker: 1, defender: 1 }, 'too-few-armies'],
    [{ attacker: 10_001, defender: 1 }, 'too-many-armies'],
    [{ attacker: 2, defender: 1e15 }, 'too-many-armies'],
    [{ attacker: 5, defender: 3, stopAt: 0 }, 'not-a-stop-count'],
    [{ attacker: 5, defender: 3, variant: 'constructor' }, 'unknown-variant'],
  ])('refuses %j', (battle, code) => {
    expect(battleOdds(battle)).toMatchObject({ ok: false, violations: [{ code }] });
  });

  it('answers anything without throwing', () => {
    const field = fc.oneof(fc.anything(), fc.integer({ min: -2, max: 20 }));
    const fields = { attacker: field, defender: field, stopAt: field, variant: fc.anything() };
    fc.assert(
      fc.property(fc.oneof(fc.anything(), fc.record(fields, { requiredKeys: [] })), (input) => {
        const odds = battleOdds(input);
        expect((odds.ok ? odds.outcomes : odds.violations).length).toBeGreaterThan(0);
      }),
      { seed: 2, numRuns: 1000 },
    );
  });

  it('keeps expected losses exact at the limit and past it', () => {
    // With attackers to spare, every further defender costs the ratio of the mean losses.
    const cost = (defender) =>
      oddsOfBattle({ armies: { attacker: 30_000, defender }, stopAt: 1, variant: 'classic' })
        .expectedLosses;
    const ratio = (2611 + 2 * 2275) / (2611 + 2 * 2890);
    expect(cost(10_000).defender).toBeCloseTo(10_000, 9);
    expect(cost(10_000).attacker - cost(100).attacker).toBeCloseTo(9900 * ratio, 9);
  });
});
