import { expect, test } from 'vitest';
import { diceChanged } from '../../src/rules/expert.js';
import { VARIANT_IDS } from '../../src/rules/variant.js';
import { framesOf, isSkipped } from '../../src/tutor/frame.js';
import { calloutsFor, topCallout } from '../../src/tutor/misconception.js';
import { everyRoll, roll } from '../rolls.js';

const outline = (resolved) =>
  framesOf(resolved)
    .map(({ step, kind }) => `${step ?? ''}${kind}`)
    .join(' ');
const field = (frame, side, name) => frame.picture.dice[side].map((die) => die[name]);

test.each([
  ['641', '62', 'classic', '1announce 2roll 3compare 4skip 5settle 6compare 6settle verdict'],
  ['6', '54', 'classic', '1announce 2roll 3compare 4settle 5skip 6no-next-pair verdict'],
  ['6', '6', 'zombies', '1announce 2roll 3compare 4settle 5skip 6no-next-pair verdict'],
  [
    '6',
    '5',
    'legacy-bunker',
    '1announce 2roll 3modify 3compare 4skip 5settle 5settle 6no-next-pair verdict',
  ],
  [
    '432',
    '432',
    'risiko',
    '1announce 2roll 3compare 4skip 5settle 6compare 6settle 6compare 6settle verdict',
  ],
])('%s against %s in %s goes %s', (attacker, defender, variant, expected) => {
  expect(outline(roll(attacker, defender, { variant }))).toBe(expected);
});

test('the dice are hidden, thrown, then sorted, and keep their identity', () => {
  const [announce, thrown, compare] = framesOf(roll('146', '26'));
  expect(field(announce, 'attacker', 'face')).toEqual([null, null, null]);
  expect(field(announce, 'defender', 'face')).toEqual([null, null]);
  expect(thrown.picture.dice.defender[1]).toEqual({
    index: 1,
    face: 6,
    was: null,
    changedTo: null,
    column: 1,
    mark: null,
    costsArmy: false,
  });
  expect(field(compare, 'attacker', 'face')).toEqual([1, 4, 6]);
  expect(field(compare, 'attacker', 'column')).toEqual([2, 1, 0]);
  expect(field(compare, 'attacker', 'mark')).toEqual([null, null, null]);
});

test('armies fall pair by pair, and the focus follows', () => {
  const frames = framesOf(roll('641', '62'));
  expect(
    frames.map(({ picture: { losses } }) => `${losses.attacker}${losses.defender}`).join(' '),
  ).toBe('00 00 00 00 10 10 11 11');
  expect(frames.map(({ picture }) => picture.focus)).toEqual([null, null, 0, 0, 0, 1, 1, null]);
  expect(frames.filter(isSkipped).map(({ step }) => step)).toEqual([4]);
  expect(
    framesOf(roll('6', '1'))
      .filter(isSkipped)
      .map(({ step }) => step),
  ).toEqual([5, 6]);
});

test('the verdict marks every die', () => {
  const verdict = framesOf(roll('641', '62')).at(-1);
  expect(field(verdict, 'attacker', 'mark')).toEqual(['tie', 'higher', 'spare']);
  expect(field(verdict, 'defender', 'mark')).toEqual(['tie', 'lower']);
  expect(field(verdict, 'attacker', 'costsArmy')).toEqual([true, false, false]);
  expect(field(verdict, 'defender', 'costsArmy')).toEqual([false, true]);
});

test('a modified die shows its change before it is sorted again', () => {
  const [, thrown, modified, sorted] = framesOf(
    roll('55', '55', { variant: 'legacy-ammo-shortage' }),
  );
  expect(field(thrown, 'defender', 'changedTo')).toEqual([null, null]);
  expect(field(modified, 'defender', 'changedTo')).toEqual([4, null]);
  expect(field(modified, 'defender', 'column')).toEqual([0, 1]);
  expect(field(sorted, 'defender', 'column')).toEqual([1, 0]);
});

test.each([
  [
    '641',
    '62',
    ['5settle attacker-wins-ties', '6compare first-pair-only', '6settle defender-rerolls'],
  ],
  ['126', '51', ['3compare pair-as-rolled', '4settle defender-rerolls']],
  ['444', '65', ['2roll add-the-dice', '6settle every-die-risks-an-army']],
  ['3', '65', ['5settle loses-more-than-rolled']],
  ['4', '4', ['5settle attacker-wins-ties', '5settle loses-more-than-rolled']],
])('on %s against %s, call-outs arise at %j', (attacker, defender, expected) => {
  const steps = framesOf(roll(attacker, defender)).slice(0, -1);
  expect(
    steps.flatMap(({ step, kind, callout }) => (callout ? [`${step}${kind} ${callout}`] : [])),
  ).toEqual(expected);
});

test('a further call-out repeats its frame', () => {
  const [first, second] = framesOf(roll('4', '4')).filter(({ callout }) => callout);
  expect(second).toEqual({ ...first, callout: 'loses-more-than-rolled' });
});

test('the re-roll myth has a step, but never leads the verdict', () => {
  expect(framesOf(roll('6', '1')).flatMap(({ callout }) => callout ?? [])).toEqual([
    'defender-rerolls',
  ]);
  expect(topCallout(roll('6', '1'))).toBeNull();
  expect(topCallout(roll('6', '6'))).toBe('attacker-wins-ties');
});

test('Step 2 shows the dice as thrown, then each change in turn', () => {
  const changed = diceChanged(
    [3, 2],
    [
      { option: 'card-reroll', index: 1, face: 1 },
      { option: 'commander', index: 1, face: 6 },
    ],
  );
  const frames = framesOf({ ...roll('36', '2'), changed });
  const second = frames.filter(({ step }) => step === 2);
  expect(second.map((frame) => field(frame, 'attacker', 'face').join(''))).toEqual([
    '32',
    '31',
    '36',
  ]);
  expect(field(second[0], 'attacker', 'was')).toEqual([null, null]);
  expect(field(frames.at(-1), 'attacker', 'was')).toEqual([null, 2]);
});

test('a tie in a fortified city keeps its +1 to the verdict', () => {
  const verdict = framesOf(roll('5', '4', { variant: 'legacy-fortified' })).at(-1);
  expect(verdict.picture.dice.defender).toMatchObject([{ face: 4, changedTo: 5, mark: 'tie' }]);
});

test.each(VARIANT_IDS)(
  'in %s, a walk-through ends on the losses and raises each call-out once',
  (variant) => {
    const wrong = everyRoll(variant)
      .filter((_, at) => at % 13 === 0)
      .filter((resolved) => {
        const frames = framesOf(resolved);
        const verdict = frames.pop();
        const raised = frames.flatMap(({ callout }) => callout ?? []);
        const due = calloutsFor(resolved);
        const { attacker, defender } = verdict.picture.losses;
        const raisesEachOnce =
          raised.length === due.length && due.every((id) => raised.includes(id));
        return (
          !raisesEachOnce ||
          attacker !== resolved.losses.attacker ||
          defender !== resolved.losses.defender
        );
      });
    expect(wrong).toEqual([]);
  },
);
