import { expect, test } from 'vitest';
import { EXAMPLES } from '../../src/rulebook/examples.js';
import { isChangedByBattle, pointsOf } from '../../src/rulebook/case.js';
import { answerOf } from '../text/answer-of.js';
import { detailOf, sentenceOf } from '../../src/text/en/answers.js';
import { COMMON_DISPUTES, RULINGS, RULING_IDS, isRulingId } from '../../src/rulebook/rulebook.js';
import { WORKED_EXAMPLE } from '../../src/rulebook/worked-example.js';
import { isSpecial } from '../../src/rules/edition.js';
import { resolveRoll } from '../../src/rules/roll.js';
import { VARIANT_IDS } from '../../src/rules/variant.js';
import { misconceptionsIn } from '../../src/tutor/misconception.js';
import {
  rulingBrokenBy,
  variantsAllowing,
  worthExplaining,
} from '../../src/tutor/violation-ruling.js';
import { roll } from '../rolls.js';

test.each(RULING_IDS)('%s leads to other rulings', (id) => {
  const { related } = RULINGS[id];

  expect(related.length).toBeGreaterThan(1);
  expect(related.filter((other) => other === id || !isRulingId(other))).toEqual([]);
});

test('the commonest disputes begin with ties, and are all rulings', () => {
  expect(COMMON_DISPUTES[0]).toBe('ties');
  expect(COMMON_DISPUTES.every(isRulingId)).toBe(true);
  expect(isRulingId('constructor')).toBe(false);
});

test.each(VARIANT_IDS)('every example is legal in %s', (variant) => {
  const illegal = RULING_IDS.filter(
    (id) => EXAMPLES[id] && !resolveRoll({ ...EXAMPLES[id], variant }).ok,
  );
  expect(illegal).toEqual([]);
});

test.each([
  ['ties', 'attacker-wins-ties'],
  ['pairing', 'pair-as-rolled'],
  ['second-pair', 'first-pair-only'],
  ['totals-and-doubles', 'add-the-dice'],
  ['loss-cap', 'loses-more-than-rolled'],
  ['spare-dice', 'every-die-risks-an-army'],
  ['card-reroll', 'defender-rerolls'],
])('the example of %s shows up %s', (id, misconception) => {
  expect(misconceptionsIn(resolveRoll(EXAMPLES[id]))).toContain(misconception);
});

test.each(VARIANT_IDS.filter(isSpecial))(
  'in %s, a ruling that reads differently says what it depends on',
  (variant) => {
    const allSaid = (id, edition) =>
      [
        answerOf(id, edition),
        detailOf(id, edition),
        pointsOf(id, edition).map((point) => sentenceOf(point, edition)),
      ].join();
    const reworded = (id) =>
      allSaid(id, { box: null, variant }) !== allSaid(id, { box: null, variant: 'classic' });
    expect(RULING_IDS.filter((id) => isChangedByBattle(id, { box: null, variant }))).toEqual(
      RULING_IDS.filter(reworded),
    );
  },
);

test('in the worked example both lose an army', () => {
  expect(resolveRoll(WORKED_EXAMPLE).armiesLeft).toEqual({ attacker: 4, defender: 2 });
});

test.each([
  ['6', '1', [1, 1], ['leave-one']],
  ['654', '1', [3, 1], ['attacker-dice']],
  ['6', '21', [5, 1], ['defender-dice']],
  ['6543', '1', [4, 1], ['attacker-dice']],
  ['6543', '1', [3, 1], ['attacker-dice', 'attacker-dice']],
  ['6543', '21', [9, 1], ['attacker-dice', 'defender-dice']],
  ['654', '321', [3, 9], ['attacker-dice', 'defender-dice']],
  ['6', '', [5, 1], ['defender-dice']],
  ['7', '1', [5, 1], [null]],
])('%s against %s with armies %j breaks %j', (a, d, [attacker, defender], rulings) => {
  const { violations } = roll(a, d, { armies: { attacker, defender } });
  expect(worthExplaining(violations).map(rulingBrokenBy)).toEqual(rulings);
});

test('three defense dice are legal elsewhere, and four attack dice nowhere', () => {
  expect(variantsAllowing(roll('6', '321').violations[0])).toEqual(['risiko', 'capital']);
  expect(variantsAllowing(roll('6543', '1').violations[0])).toEqual([]);
  expect(
    variantsAllowing(roll('6', '21', { armies: { attacker: 2, defender: 1 } }).violations[0]),
  ).toEqual([]);
});
