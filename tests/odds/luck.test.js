import { describe, expect, it } from 'vitest';
import { chanceOfThisOrWorse } from '../../src/odds/luck.js';
import { plainBattle } from './plain-table.js';

const luck = ([attacker, defender], [attackersLeft, defendersLeft], rest) =>
  chanceOfThisOrWorse(
    { armies: { attacker, defender }, stopAt: 1, variant: 'classic', ...rest },
    { attacker: attackersLeft, defender: defendersLeft },
  );

describe('the chance of this or worse for the loser', () => {
  it('is about 1 in 300 when 7 armies fail against 1', () => {
    expect(Math.round(1 / luck([7, 1], [1, 1]))).toBe(304);
  });

  it('is the chance of a clean sweep when the winner lost nothing', () => {
    expect(luck([10, 4], [10, 0])).toBeCloseTo((2890 / 7776) ** 2, 12);
    expect(luck([5, 9], [1, 9])).toBeCloseTo((2275 / 7776) * (581 / 1296), 12);
  });

  it('is the whole chance of losing after the narrowest loss', () => {
    const { win } = plainBattle({ attacker: 10, defender: 7 });
    expect(luck([10, 7], [2, 0])).toBeCloseTo(win, 12);
    expect(luck([10, 7], [1, 1])).toBeCloseTo(1 - win, 12);
  });

  it('follows the stop and the variant', () => {
    const rest = { stopAt: 6, variant: 'risiko' };
    const { outcomes } = plainBattle({ attacker: 15, defender: 9, ...rest });
    const end = outcomes.find((it) => it.defender === 4);
    const worse = outcomes.filter((it) => it.defender >= 4);
    expect(luck([15, 9], [end.attacker, 4], rest)).toBeCloseTo(
      worse.reduce((sum, it) => sum + it.probability, 0),
      12,
    );
  });

  it('is 0 for a result too unlikely to be counted', () => {
    expect(luck([500, 1], [1, 1])).toBe(0);
  });
});
