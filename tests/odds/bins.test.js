import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { battleOdds } from '../../src/odds/battle-odds.js';
import { binOutcomes } from '../../src/odds/bins.js';
import { EVERY_VARIANT } from '../rules/by-the-book.js';

const sumOf = (parts) => parts.reduce((sum, it) => sum + it.probability, 0);
const labelsOf = (bins) => bins.map(({ winner, from, to }) => `${winner} ${from}-${to}`);
const binsOf = (attacker, defender, mostBars) =>
  binOutcomes(battleOdds({ attacker, defender }), mostBars);
const holds = ({ winner, from, to }, end) =>
  (end.defender === 0) === (winner === 'attacker') && end[winner] >= from && end[winner] <= to;

describe('bins', () => {
  it('give each outcome a bar when they fit, however unlikely it is', () => {
    const odds = battleOdds({ attacker: 20, defender: 1 });
    const bins = binOutcomes(odds, 20);
    expect(bins.map((it) => it.probability)).toEqual(odds.outcomes.map((it) => it.probability));
    expect(bins[0]).toMatchObject({ winner: 'defender', from: 1, to: 1 });
    expect(bins[19]).toMatchObject({ winner: 'attacker', from: 20, to: 20 });
  });

  it('run from worst for the attacker to best, as narrow as fits', () => {
    expect(labelsOf(binsOf(7, 5, 6))).toEqual([
      'defender 5-5',
      'defender 3-4',
      'defender 1-2',
      'attacker 2-3',
      'attacker 4-5',
      'attacker 6-7',
    ]);
  });

  it('fold a tail into the outermost bar', () => {
    expect(labelsOf(binsOf(20, 1, 19)).slice(0, 3)).toEqual([
      'defender 1-1',
      'attacker 2-12',
      'attacker 13-13',
    ]);
  });

  it('show the hump of a huge battle', () => {
    const bins = binsOf(10_000, 10_000, 24);
    expect(bins.length).toBeGreaterThan(21);
    expect(Math.max(...bins.map((it) => it.probability))).toBeLessThan(0.14);
    expect(bins[0].probability).toBeLessThan(0.001);
    expect(bins.at(-1).probability).toBeLessThan(0.001);
  });

  it('keep one bar for a side that almost never wins', () => {
    const bins = binsOf(1100, 1000, 24).filter((it) => it.winner === 'defender');
    expect(bins).toHaveLength(1);
    expect(bins[0].probability).toBeLessThan(1e-4);
  });

  it('never mix winners, even with room for one bar', () => {
    expect(labelsOf(binsOf(7, 5, 1))).toEqual(['defender 1-5', 'attacker 2-7']);
  });

  it('are one bar for a battle that never starts', () => {
    expect(binOutcomes(battleOdds({ attacker: 4, defender: 3, stopAt: 4 }), 10)).toEqual([
      { winner: 'defender', from: 3, to: 3, probability: 1 },
    ]);
  });

  it('hold every outcome once, in few enough bars of one width', () => {
    const battles = fc.record({
      attacker: fc.integer({ min: 2, max: 400 }),
      defender: fc.integer({ min: 1, max: 400 }),
      stopAt: fc.integer({ min: 1, max: 12 }),
      variant: fc.constantFrom(...EVERY_VARIANT),
    });
    fc.assert(
      fc.property(battles, fc.integer({ min: 2, max: 40 }), (battle, mostBars) => {
        const odds = battleOdds(battle);
        const bins = binOutcomes(odds, mostBars);
        expect(bins.length).toBeLessThanOrEqual(mostBars);
        expect(sumOf(bins)).toBeCloseTo(1, 10);
        for (const bin of bins) {
          expect(bin.from).toBeLessThanOrEqual(bin.to);
          expect(bin.probability).toBeCloseTo(
            sumOf(odds.outcomes.filter((it) => holds(bin, it))),
            12,
          );
        }
        const inner = bins.filter((bin, at) =>
          [bins[at - 1], bins[at + 1]].every((beside) => beside?.winner === bin.winner),
        );
        expect(new Set(inner.map((it) => it.to - it.from)).size).toBeLessThanOrEqual(1);
      }),
      { seed: 4, numRuns: 300 },
    );
  });
});
