import { describe, expect, test } from 'vitest';
import { pointsOf } from '../../src/rulebook/case.js';
import { answerOf } from './answer-of.js';
import { detailOf, sentenceOf } from '../../src/text/en/answers.js';
import { RULINGS, RULING_IDS } from '../../src/rulebook/rulebook.js';
import { ROLES, percent, quoted } from '../../src/text/en/wording.js';
import { EXAMPLE_NAMES } from '../../src/text/en/examples.js';
import { boxImpliedBy } from '../../src/rules/edition.js';
import { changesAny, VARIANTS, VARIANT_IDS } from '../../src/rules/variant.js';
import { stepRules } from '../../src/text/en/reference.js';
import { reasonFor, verdictOf } from '../../src/text/en/verdict.js';
import { aftermathOf } from '../../src/text/en/walkthrough.js';
import { explain } from '../../src/text/en/violations.js';
import { captionOf } from '../../src/text/en/walkthrough.js';
import { framesOf } from '../../src/tutor/frame.js';
import { roll } from '../rolls.js';

const captions = (resolved, names = ROLES) =>
  framesOf(resolved).map((frame) => captionOf(frame, resolved, names));
const armies = (attacker, defender) => ({ armies: { attacker, defender } });

test.each([
  [1, 1, 'Attacker loses 1 army. Defender loses 1 army.'],
  [0, 2, 'Defender loses 2 armies.'],
  [3, 0, 'Attacker loses 3 armies.'],
])('losses of %i and %i read %j', (attacker, defender, sentence) => {
  expect(verdictOf({ attacker, defender })).toBe(sentence);
});

test('the worked example is told with its dice and names', () => {
  expect(captions(roll('641', '62'), EXAMPLE_NAMES)).toEqual([
    'Alice announces 3 dice, and Bob announces 2. An attacker can roll up to three, and a defender up to two.',
    'They roll together: 6, 4, 1 against 6, 2.',
    'Sort the dice. Highest meets highest: 6 against 6.',
    'Does Alice’s 6 win? No: it only ties the 6.',
    '6 ties 6. A tie goes to the defender, so Alice loses an army.',
    'The next highest dice meet: 4 against 2.',
    'Alice’s 4 beats 2, so Bob loses an army.',
    'The defender wins the 6–6 tie. The attacker’s 4 beats 2. The 1 has no partner, and sits out.',
  ]);
});

test.each([
  ['6', '54', 'classic', 'The attacker rolled one die, so there is no second pair.'],
  ['6', '5', 'classic', 'Each side rolled one die, so there is no second pair.'],
  ['6', '6', 'zombies', '6 ties 6. A tie goes to the attacker, so the defender loses an army.'],
  ['6', '5', 'legacy-bunker', 'First the defense is modified: 5 + 1 = 6.'],
  [
    '1',
    '1',
    'legacy-ammo-shortage',
    'A modified die stays within 1 to 6, so nothing changes this time.',
  ],
])('%s against %s in %s says %j', (attacker, defender, variant, caption) => {
  expect(captions(roll(attacker, defender, { variant }))).toContain(caption);
});

test.each([
  [
    '654',
    '1',
    7,
    1,
    'The territory is captured. The attacker must move in at least 3 armies, and may move up to 6.',
  ],
  ['6', '1', 2, 1, 'The territory is captured. The attacker must move in exactly 1 army.'],
  [
    '1',
    '1',
    2,
    4,
    'The attacker has 1 army left. The defender has 4 armies left. One army cannot attack, so the attack ends.',
  ],
  ['6', '1', null, 4, 'The defender has 3 armies left.'],
  ['6', '1', null, null, null],
])('%s against %s with %s and %s armies leaves %j', (a, d, attacker, defender, sentence) => {
  expect(aftermathOf(roll(a, d, armies(attacker, defender)))).toBe(sentence);
});

test.each([
  [
    roll('654', '1', armies(3, 1)),
    'Rolling 3 dice takes 4 armies, because one stays behind. With 3 armies the attacker may roll at most 2 dice.',
  ],
  [
    roll('6', '21', armies(3, 1)),
    'Rolling 2 dice takes 2 armies. With 1 army the defender may roll at most 1 die.',
  ],
  [
    roll('6', '1', armies(1, 1)),
    'A territory with 1 army cannot attack, because one army must stay behind.',
  ],
  [roll('6543', '1'), 'The attacker may roll at most 3 dice, not 4.'],
  [roll('7', '1'), 'The attacker’s “7” is not a die face. A die shows 1 to 6.'],
  [
    roll('6', '1', armies(2.5, 1)),
    'The attacker’s armies must be a whole number, 1 or more, not “2.5”.',
  ],
])('a violation names its cause (%#)', ({ violations }, sentence) => {
  expect(violations.map(explain)).toEqual([sentence]);
});

test.each([
  [0, '<0.1%'],
  [0.00099, '<0.1%'],
  [0.726, '72.6%'],
  [0.99951, '>99.9%'],
  [1, '>99.9%'],
])('a chance of %f shows as %s', (chance, shown) => {
  expect(percent(chance)).toBe(shown);
});

test('a tie made by a modifier is told with its sum', () => {
  expect(reasonFor(roll('5', '4', { variant: 'legacy-fortified' }))).toMatch(/5–5 tie.*4 \+ 1/);
});

test('a long quotation is cut short', () => {
  expect(quoted('x'.repeat(999))).toHaveLength(43);
});

describe('rulings', () => {
  const by = (variant) => ({ box: boxImpliedBy(variant) ?? 'us-1993', variant });
  const everythingSaidIn = (id) =>
    [
      ...RULING_IDS.filter((ruling) => ruling !== 'editions').flatMap((ruling) => [
        answerOf(ruling, by(id)),
        ...detailOf(ruling, by(id)),
        ...pointsOf(ruling, by(id)).map((point) => sentenceOf(point, by(id))),
      ]),
      ...Object.values(stepRules(VARIANTS[id])),
    ].join('\n');

  test.each(VARIANT_IDS)(
    'in %s, each answer is one sentence, and neither a yes nor a no',
    (variant) => {
      const faulty = RULING_IDS.map((id) => answerOf(id, by(variant))).filter(
        (answer) => /^(yes|no)\b|\. |NaN|undefined|Infinity/i.test(answer) || !answer.endsWith('.'),
      );
      expect(faulty).toEqual([]);
    },
  );

  test('the math rulings come out at the published figures', () => {
    const said = everythingSaidIn('classic');
    expect(said).toContain(
      'ahead with 3 dice against 2, 3 dice against 1, and 2 dice against 1, and not otherwise',
    );
    expect(said).toContain('loses 0.92 armies a roll on average, and the defender 1.08');
    expect(said).toContain('favorite from 12 armies up');
    expect(said).toContain('one die loses 66% of its pairs and two lose 54%');
    expect(said).toContain('4 against 1, 7 against 3, 9 against 5, and 15 against 10');
    expect(said).toContain('7 armies fail against 1 about once in 300 battles');
  });

  test('nothing gives ties to the defender against zombies', () => {
    const tiesToDefender =
      /(ties?|it) (go|goes|favor) (to )?the defender|loses to a defending 6|or equal defense/i;
    expect(everythingSaidIn('classic')).toMatch(tiesToDefender);
    expect(everythingSaidIn('zombies')).not.toMatch(tiesToDefender);
  });

  test.each(['risiko', 'capital'])('nothing stops at two in %s', (variant) => {
    const stopsAtTwo = /more than two(?! extra)|two is the most|(one|1) or (two|2) dice/;
    expect(everythingSaidIn('classic')).toMatch(stopsAtTwo);
    expect(everythingSaidIn(variant)).not.toMatch(stopsAtTwo);
  });

  test('a ruling knows when it differs from classic', () => {
    const differing = (variant) =>
      RULING_IDS.filter(
        (id) =>
          !RULINGS[id].basis.includes('math') && changesAny(variant, RULINGS[id].dependsOn ?? []),
      );
    expect(differing('capital')).toEqual(['second-pair', 'loss-cap', 'defender-dice']);
    expect(differing('legacy-bunker')).toEqual(['ties', 'pairing', 'commander']);
    expect(differing('zombies')).toEqual(['ties', 'how-to-play', 'commander']);
    expect(answerOf('one-or-two-dice', by('risiko'))).toMatch(
      /^Three defense dice .* three lose 37%/,
    );
    expect(detailOf('commander', by('legacy-ammo-shortage'))[0]).toContain('changed before');
    expect(differing('risiko')).toEqual(['second-pair', 'loss-cap', 'defender-dice', 'announce']);
  });
});
