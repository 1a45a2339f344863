import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MISCONCEPTIONS, beliefsBehind, misconceptionsIn } from '../../src/tutor/misconception.js';
import { everyRoll, roll } from '../rolls.js';

describe('call-outs', () => {
  test.each([
    ['641', '62', ['attacker-wins-ties', 'first-pair-only', 'defender-rerolls']],
    ['3', '65', ['loses-more-than-rolled']],
    ['33', '43', ['attacker-wins-ties', 'loses-more-than-rolled']],
    ['321', '6', ['every-die-risks-an-army']],
    ['331', '6', ['every-die-risks-an-army', 'add-the-dice']],
    ['126', '51', ['pair-as-rolled', 'defender-rerolls']],
    ['6', '54', ['add-the-dice', 'defender-rerolls']],
    ['6', '33', ['defender-rerolls']],
    ['65', '43', ['defender-rerolls']],
    ['211', '65', ['every-die-risks-an-army']],
    ['661', '61', ['attacker-wins-ties', 'first-pair-only', 'defender-rerolls']],
    ['52', '42', ['attacker-wins-ties', 'first-pair-only', 'defender-rerolls']],
  ])('%s against %s calls out %j', (attacker, defender, ids) => {
    expect(misconceptionsIn(roll(attacker, defender))).toEqual(ids);
  });

  test('every classic roll matches the conditions, worked out from the faces alone', () => {
    const sorted = (faces) => faces.toSorted((a, b) => b - a);
    const sum = (faces) => faces.reduce((a, b) => a + b);
    const pairs = (a, d) => a.slice(0, d.length).map((face, at) => face - d[at]);
    const lost = (margins) => margins.filter((margin) => margin <= 0).length;
    const rolls = everyRoll();
    expect(rolls).toHaveLength(10_836);

    const wrong = rolls.filter((resolved) => {
      const { attacker: a, defender: d } = resolved.faces;
      const margins = pairs(sorted(a), sorted(d));
      const [attackLost, defenseLost] = [lost(margins), margins.length - lost(margins)];
      const expected = Object.entries({
        'attacker-wins-ties': margins.includes(0),
        'loses-more-than-rolled': attackLost === a.length,
        'first-pair-only': attackLost > 0 && defenseLost > 0,
        'every-die-risks-an-army': a.length > d.length && defenseLost === 0,
        'pair-as-rolled': lost(pairs(a, d)) !== attackLost,
        'add-the-dice': (sum(a) - sum(d)) * (attackLost - defenseLost) > 0,
        'defender-rerolls': defenseLost > 0,
      }).flatMap(([id, applies]) => (applies ? [id] : []));
      return misconceptionsIn(resolved).join() !== expected.join();
    });
    expect(wrong).toEqual([]);
  });

  test('a belief that is true in the variant is not called out', () => {
    expect(misconceptionsIn(roll('6', '6', { variant: 'zombies' }))).toEqual(['defender-rerolls']);
  });

  test('totals are of the modified dice', () => {
    expect(misconceptionsIn(roll('43', '6', { variant: 'legacy-ammo-shortage' }))).toContain(
      'add-the-dice',
    );
    expect(misconceptionsIn(roll('41', '4', { variant: 'legacy-bunker' }))).not.toContain(
      'add-the-dice',
    );
  });

  test('a result that went through JSON gives the same ids', () => {
    expect(misconceptionsIn(JSON.parse(JSON.stringify(roll('3', '65'))))).toEqual([
      'loses-more-than-rolled',
    ]);
  });

  test('anything but a resolved roll gives none', () => {
    expect(misconceptionsIn(roll('7', '1'))).toEqual([]);
    fc.assert(
      fc.property(fc.anything(), (junk) => misconceptionsIn(junk).length === 0),
      { seed: 1 },
    );
  });
});

describe('diagnosis', () => {
  test.each([
    ['641', '62', 0, 2, ['attacker-wins-ties', 'add-the-dice']],
    ['641', '62', 1, 0, ['first-pair-only']],
    ['641', '62', 0, 1, ['tie-costs-nobody']],
    ['641', '62', 1, 1, []],
    ['641', '62', 3, 0, []],
    ['3', '65', 2, 0, ['loses-more-than-rolled']],
    ['6', '54', 2, 0, []],
    ['211', '65', 3, 0, ['every-die-risks-an-army']],
    ['126', '51', 1, 1, ['pair-as-rolled']],
    ['6', '33', 1, 0, ['add-the-dice']],
    ['4', '4', 0, 0, ['tie-costs-nobody']],
    ['4', '4', 0, 1, ['attacker-wins-ties']],
    ['54', '64', 1, 1, ['attacker-wins-ties']],
  ])('on %s against %s, a claim of %i and %i comes from %j', (a, d, attacker, defender, ids) => {
    expect(beliefsBehind({ attacker, defender }, roll(a, d))).toEqual(ids);
  });

  test('against zombies, giving the defender a tie comes from the classic rule', () => {
    const tied = roll('61', '6', { variant: 'zombies' });
    expect(beliefsBehind({ attacker: 1, defender: 0 }, tied)).toEqual(['defender-wins-ties']);
  });

  test('and equal totals are not blamed for it', () => {
    const tied = roll('6', '6', { variant: 'zombies' });
    expect(beliefsBehind({ attacker: 1, defender: 0 }, tied)).toEqual(['defender-wins-ties']);
  });

  test.each([
    ['attacker-wins-ties', '63', '53', 1],
    ['tie-costs-nobody', '63', '63', 0],
    ['first-pair-only', '62', '54', 1],
    ['loses-more-than-rolled', '3', '65', 0],
    ['every-die-risks-an-army', '321', '65', 1],
    ['pair-as-rolled', '126', '51', 0],
    ['pair-as-rolled', '615', '43', 1],
    ['add-the-dice', '633', '54', 1],
    ['add-the-dice', '6', '54', 0],
    ['defender-rerolls', '641', '62', 1],
  ])('%s on %s against %s is decided by pair %i', (id, attacker, defender, rank) => {
    expect(MISCONCEPTIONS[id].decidingPair(roll(attacker, defender))).toBe(rank);
  });

  test('each misconception points to its ruling', () => {
    expect(Object.values(MISCONCEPTIONS).map(({ ruling }) => ruling)).toEqual([
      'ties',
      'ties',
      'loss-cap',
      'second-pair',
      'loss-cap',
      'pairing',
      'totals-and-doubles',
      'ties',
      'card-reroll',
    ]);
  });
});
