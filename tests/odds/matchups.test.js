import { expect, test } from 'vitest';
import { matchupOf, matchupsIn } from '../../src/odds/matchups.js';
import { VARIANT_IDS } from '../../src/rules/variant.js';

test('classic has six matchups, the most dice first', () => {
  expect(matchupsIn('classic').map(({ dice }) => `${dice.attacker}v${dice.defender}`)).toEqual([
    '3v2',
    '3v1',
    '2v2',
    '2v1',
    '1v2',
    '1v1',
  ]);
});

test('the share of pairs won comes from the exact counts', () => {
  expect(matchupOf({ attacker: 3, defender: 2 }, 'classic').attackWins).toBeCloseTo(
    (2 * 2890 + 2611) / (2 * 7776),
    12,
  );
});

test.each(VARIANT_IDS)(
  'in %s, as the ruling says, three attack dice do best and two defense dice beat one',
  (variant) => {
    const share = (attacker, defender) => matchupOf({ attacker, defender }, variant).attackWins;
    expect(share(3, 2)).toBeLessThan(share(3, 1));
    expect(share(3, 2)).toBeGreaterThan(Math.max(share(2, 2), share(1, 2)));
  },
);
