import { describe, expect, test } from 'vitest';
import { markOf, pagesIn, pointsOf } from '../../src/rulebook/case.js';
import { RULING_IDS, RULINGS } from '../../src/rulebook/rulebook.js';
import { diceAllowed } from '../../src/rules/armies.js';
import { BOXES_READ } from '../../src/rules/box.js';
import { BOX_IDS, editionOf, isSpecial } from '../../src/rules/edition.js';
import { VARIANT_IDS, VARIANTS } from '../../src/rules/variant.js';
import { choicesOn, sentenceOf } from '../../src/text/en/answers.js';

const EDITIONS = [
  ...BOX_IDS.map(editionOf),
  ...VARIANT_IDS.filter(isSpecial).map((variant) => ({ box: null, variant })),
];
const ALL = RULING_IDS.flatMap((id) =>
  Object.keys(RULINGS[id].points).map((point) => ({ id, point })),
);

describe.each(EDITIONS)('under %j', (edition) => {
  const said = ALL.filter((it) => markOf(it, edition)).map((it) => [
    markOf(it, edition),
    sentenceOf(it, edition),
  ]);

  test('each point has at most 20 words, and begins with neither Yes nor No', () => {
    const faulty = said.filter(
      ([, says]) => says.split(' ').length > 20 || !/^(?!Yes|No\b)[A-Z].*\.$/.test(says),
    );
    expect(said.length).toBeGreaterThan(RULING_IDS.length);
    expect(faulty).toEqual([]);
  });

  test('no tick stands beside a “cannot”, and no cross beside a plain “can”', () => {
    const contrary = said.filter(([mark, says]) =>
      mark === 'can'
        ? /\bcannot\b/.test(says)
        : mark === 'cannot' && /^(You|The \w+) can\b/.test(says),
    );
    expect(contrary).toEqual([]);
  });
});

test('every ruling has a point', () => {
  expect(RULING_IDS.filter((id) => pointsOf(id, editionOf('us-1993')).length === 0)).toEqual([]);
});

test.each(BOXES_READ)('every page cited in %s is one that its booklet has', (booklet) => {
  const last = { 'us-1993': 16, 'germany-2004': 18, risiko: 13 }[booklet];
  const pages = ALL.flatMap((it) => pagesIn(booklet, it)?.match(/\d+/g) ?? []).map(Number);
  expect(pages).not.toEqual([]);
  expect(Math.max(...pages)).toBeLessThanOrEqual(last);
});

test.each(EDITIONS)('under %j, the points on dice agree with the engine', (edition) => {
  const cases = [
    ['attacker', 'one-from-two', 1, 2],
    ['attacker', 'two-from-two', 2, 2],
    ['attacker', 'two-from-three', 2, 3],
    ['attacker', 'three-from-three', 3, 3],
    ['attacker', 'three-from-four', 3, 4],
    ['attacker', 'more-than-three', 4, 99],
    ['defender', 'one-from-one', 1, 1],
    ['defender', 'two-from-one', 2, 1],
    ['defender', 'two-from-two', 2, 2],
    ['defender', 'three', 3, 3],
  ];
  for (const [side, point, dice, armies] of cases) {
    const isAllowed = diceAllowed(side, armies, VARIANTS[edition.variant]) >= dice;
    expect([point, markOf({ id: `${side}-dice`, point }, edition)]).toEqual([
      point,
      isAllowed ? 'can' : 'cannot',
    ]);
  }
});

test('with no box chosen, a point on which the boxes differ asks, and gives each box’s sentence', () => {
  const choices = choicesOn({ id: 'fortifying-distance', point: 'chain' }, editionOf(null));
  expect(choices.map(({ says }) => says.split(' ')[1])).toEqual(['can', 'cannot', 'can']);
  expect(
    choicesOn({ id: 'fortifying-distance', point: 'through-others' }, editionOf(null)),
  ).toEqual([]);
});
