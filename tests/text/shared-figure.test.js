import { expect, test } from 'vitest';
import { RULINGS } from '../../src/rulebook/rulebook.js';
import { editionOf } from '../../src/rules/edition.js';
import { workOut } from '../../src/rulebook/tools.js';
import { tellResult } from '../../src/text/en/results.js';

test.each([
  [
    'reinforcements',
    { territories: 14, continents: ['Australia'] },
    null,
    'With 14 territories and Australia, you get 6 armies.',
  ],
  [
    'reinforcements',
    { territories: 20, continents: ['Asia', 'Africa'], set: 3 },
    null,
    / 24 armies/,
  ],
  [
    'reinforcements',
    { territories: 9, cards: ['wild', 'cavalry', 'cavalry'] },
    'risiko',
    / 15 armies/,
  ],
  ['set-values', { set: 7 }, null, 'The 7th set is worth 20 armies.'],
  ['reinforcements', { territories: 9, set: 7 }, 'germany-2004', /23 armies. By the 1993 rule/],
  ['set-values', { cards: ['infantry', 'cavalry', 'artillery'] }, 'risiko', / 10 armies/],
  ['card-sets', { cards: ['infantry', 'cavalry', 'cavalry'] }, null, /do not make a set/],
  ['card-sets', { cards: ['wild'] }, null, /does not make a set/],
  ['starting-armies', { players: 5 }, null, / 25 armies/],
  ['borders', { places: ['Siam', 'India'] }, null, /are neighbors/],
  ['borders', { places: ['Japan'] }, null, /^Japan borders/],
  ['armies-needed', { defenders: [3, 2, 1] }, null, / 11 armies/],
])('a shared answer on %s for %j carries its figure', (id, given, box, said) => {
  const { summary, answer } = tellResult(workOut(RULINGS[id].tool, given, editionOf(box)));
  expect(summary ?? answer).toMatch(said);
});
