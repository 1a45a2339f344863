import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { meanLosses, oddsOfRoll, rollOdds } from '../../src/odds/roll-odds.js';
import cases from '../cases/odds.json';
import { EVERY_VARIANT, everyDiceCount } from '../rules/by-the-book.js';
import { plainRoll } from './plain-table.js';

const meanOf = (attacker, defender) => meanLosses(rollOdds({ attacker, defender }));

describe('the odds of one roll', () => {
  it.each(cases.oneRoll)('$attacker against $defender in $variant', (row) => {
    const pairs = Math.min(row.attacker, row.defender);
    expect(rollOdds(row)).toEqual({
      ok: true,
      total: row.total,
      outcomes: row.waysByAttackerLosses.map((ways, lost) => ({
        losses: { attacker: lost, defender: pairs - lost },
        ways,
      })),
    });
  });

  it.each(EVERY_VARIANT)('match a count of every throw in %s', (variant) => {
    for (const [attacker, defender] of everyDiceCount(variant)) {
      const { total, outcomes } = rollOdds({ attacker, defender, variant });
      expect(outcomes.map((it) => it.ways / total)).toEqual([
        ...plainRoll(attacker, defender, variant),
      ]);
    }
  });

  it('are counted once', () => {
    const odds = () => oddsOfRoll({ attacker: 3, defender: 2 }, 'classic');
    expect(odds()).toBe(odds());
  });

  it('are not spoiled by a caller who changes a result', () => {
    const first = rollOdds({ attacker: 3, defender: 2 });
    const before = structuredClone(first);
    first.outcomes[0].losses.attacker = 9;
    first.outcomes[1].ways = 0;
    first.outcomes.pop();
    expect(rollOdds({ attacker: 3, defender: 2 })).toEqual(before);
  });

  it.each([
    [{ attacker: 0, defender: 1 }, 'no-dice'],
    [{ attacker: -1, defender: 1 }, 'not-a-dice-count'],
    [{ attacker: 1, defender: 1.5 }, 'not-a-dice-count'],
    [{ attacker: 4, defender: 1 }, 'too-many-dice'],
    [{ attacker: 3, defender: 3 }, 'too-many-dice'],
    [{ attacker: 3, defender: 2, variant: 'chess' }, 'unknown-variant'],
  ])('are refused for %j', (input, code) => {
    expect(rollOdds(input)).toMatchObject({ ok: false, violations: [{ code }] });
  });

  it('answer anything without throwing', () => {
    const field = fc.oneof(fc.anything(), fc.integer({ min: -1, max: 4 }));
    const drafts = fc.oneof(fc.anything(), fc.record({ attacker: field, defender: field }));
    fc.assert(
      fc.property(drafts, (input) => {
        const odds = rollOdds(input);
        expect((odds.ok ? odds.outcomes : odds.violations).length).toBeGreaterThan(0);
      }),
      { seed: 3, numRuns: 1000 },
    );
  });
});

describe('mean losses', () => {
  it('are 0.92 against 1.08 at three dice against two', () => {
    expect(meanOf(3, 2)).toEqual({
      attacker: expect.closeTo(0.92, 2),
      defender: expect.closeTo(1.08, 2),
    });
  });

  it('favor the attacker only with more dice', () => {
    const ahead = everyDiceCount('classic').filter(
      (dice) => meanOf(...dice).attacker < meanOf(...dice).defender,
    );
    expect(ahead).toEqual([
      [2, 1],
      [3, 1],
      [3, 2],
    ]);
  });

  it('cost one defense die 66% of its pairs against three, and two dice 54%', () => {
    expect(meanOf(3, 1).defender).toBeCloseTo(0.66, 2);
    expect(meanOf(3, 2).defender / 2).toBeCloseTo(0.54, 2);
  });
});
