import { expect, test } from 'vitest';
import { EXAMPLES } from '../../src/rulebook/examples.js';
import { answerOf, detailOf, isChangedByBattle, pagesIn } from '../../src/rulebook/answer.js';
import { COMMON_DISPUTES, RULINGS, RULING_IDS, isRulingId } from '../../src/rulebook/rulebook.js';
import { WORKED_EXAMPLE } from '../../src/rulebook/worked-example.js';
import { isSpecial } from '../../src/rules/box.js';
import { resolveRoll } from '../../src/rules/roll.js';
import { VARIANT_IDS } from '../../src/rules/variant.js';
import { misconceptionsIn } from '../../src/tutor/misconception.js';
import {
  rulingBrokenBy,
  variantsAllowing,
  worthExplaining,
} from '../../src/tutor/violation-ruling.js';
import { roll } from '../rolls.js';

/** Ids are public, and a wrong page is a wrong citation. */
const SOURCES = {
  ties: 'printed follows 9',
  pairing: 'printed follows 9',
  'second-pair': 'printed 9',
  'spare-dice': 'follows 9',
  'totals-and-doubles': 'follows 9',
  'loss-cap': 'printed follows 9',
  'attacker-dice': 'printed 9',
  'defender-dice': 'printed 9',
  'fewer-dice': 'printed follows 9',
  announce: 'printed follows 9',
  'leave-one': 'printed 8 10',
  'move-in': 'printed 10',
  'stop-attacking': 'printed follows 8 10',
  'one-territory': 'printed follows 8 9',
  'no-retreat': 'silent',
  pieces: 'printed follows 4 9',
  'capture-card': 'printed 7 10',
  'card-reroll': 'optional 15 16',
  commander: 'optional 15 16',
  'cocked-dice': 'silent',
  misrolls: 'silent',
  'who-has-the-edge': 'math',
  'one-or-two-dice': 'math',
  'armies-needed': 'math',
  'fair-dice': 'math',
  editions: 'other-edition',
  players: 'printed 1 11',
  'starting-armies': 'printed 5 11',
  claiming: 'printed 5',
  'first-player': 'printed 5 8',
  'two-players': 'printed 11 12',
  'turn-order': 'printed follows 6 8 10',
  reinforcements: 'printed follows 6',
  continents: 'printed 6',
  'placing-armies': 'printed follows 6 8 10',
  'army-limit': 'printed optional 5 15',
  'out-of-pieces': 'silent 6',
  'battle-steps': 'printed 8 9 10',
  blitz: 'silent',
  borders: 'printed 3 8',
  fortifying: 'printed 10',
  'fortifying-distance': 'printed optional 10',
  'card-sets': 'printed 7',
  'set-values': 'printed follows 7 8',
  'when-to-trade': 'printed 7',
  'territory-bonus': 'printed 8',
  elimination: 'printed 10',
  'card-secrecy': 'silent',
  'empty-deck': 'silent',
  winning: 'printed 10',
  'ending-early': 'silent',
  missions: 'printed 13 14',
  'mission-colors': 'printed silent 14',
  'capital-risk': 'printed follows 12 13',
  alliances: 'silent',
  forgotten: 'silent',
  'expert-rules': 'optional 15 16',
  'how-to-play': 'printed 5-10',
  'game-length': 'printed silent 1 12',
  dealing: 'printed follows 5 14',
  'late-trade': 'follows silent 7 10',
  'mission-done': 'printed follows silent 13 14',
  'mission-list': 'printed silent 13 14',
};

test('every ruling has its basis and pages', () => {
  const sources = RULING_IDS.map((id) => [
    id,
    [...RULINGS[id].basis, pagesIn(id, 'us-1993')?.replaceAll(',', '')].join(' ').trim(),
  ]);
  expect(Object.fromEntries(sources)).toEqual(SOURCES);
});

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
    const reworded = (id) =>
      [answerOf, detailOf].some(
        (say) =>
          String(say(id, { box: null, variant })) !==
          String(say(id, { box: null, variant: 'classic' })),
      );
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
