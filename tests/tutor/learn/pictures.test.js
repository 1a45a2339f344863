import { expect, test } from 'vitest';
import { dropDie, facesPaired, NOTHING_PAIRED, pickDie } from '../../../src/tutor/learn/pairing.js';
import { pictureAnswered, pictureAsked, withPaired } from '../../../src/tutor/learn/pictures.js';
import { roll, sides } from './learners.js';

const thrown = roll([2, 6, 4], [3, 5], sides(5, 2));
const armies = sides(4, 2);

/** The dice from left to right, with a star on each that is marked. */
function sketch({ dice }) {
  const row = (side) =>
    dice[side]
      .toSorted((one, other) => one.column - other.column)
      .map(({ face, mark }) => `${face ?? '?'}${mark ? '*' : ''}`)
      .join('');
  return `${row('attacker')}/${row('defender')}`;
}

test.each([
  [{ kind: 'throw', roll: thrown }, '???/??', '264/35'],
  [{ kind: 'pair', roll: thrown }, '264/35', '642/53'],
  [{ kind: 'remove', roll: thrown }, '264/35', '6*4*2*/5*3*'],
  [{ kind: 'predict', roll: thrown }, '264/35', '6*4*2*/5*3*'],
  [{ kind: 'judge-reroll', roll: thrown }, '264/35', '264/35'],
  [{ kind: 'judge-look', roll: thrown }, '264/', '264/'],
  [{ kind: 'move-in', roll: thrown }, '6*4*2*/5*3*', '6*4*2*/5*3*'],
  [{ kind: 'announce', side: 'attacker', armies }, '/', '???/??'],
  [{ kind: 'favorite', armies }, '???/??', '???/??'],
  [{ kind: 'hold', armies }, '???/', '???/??'],
])('%j is asked as %s and answered as %s', (exercise, asked, answered) => {
  expect([pictureAsked(exercise), pictureAnswered(exercise)].map(sketch)).toEqual([
    asked,
    answered,
  ]);
});

const SIDE = { a: 'attacker', d: 'defender' };
const after = (picks) =>
  picks.split(' ').reduce((draft, [side, at]) => pickDie(draft, SIDE[side], +at), NOTHING_PAIRED);

test.each([
  ['a1', [], { attacker: 1 }],
  ['d0', [], { defender: 0 }],
  ['a1 a1', [], {}],
  ['a1 a2', [], { attacker: 2 }],
  ['a1 d0', [sides(1, 0)], {}],
  ['d1 a1 a0', [sides(1, 1)], { attacker: 0 }],
  ['a1 d0 d0', [], {}],
  ['a1 d0 a2 d1 a1', [sides(2, 1)], {}],
])('picking %s', (picks, pairs, held) => {
  expect(after(picks)).toEqual({ pairs, held });
});

test('paired dice come to the front, unmarked, whether or not they belong together', () => {
  const draft = after('a2 d1');
  const picture = withPaired(pictureAsked({ kind: 'pair', roll: thrown }), draft.pairs);
  expect(sketch(picture)).toBe('426/53');
  expect(facesPaired(draft, thrown)).toEqual([sides(4, 5)]);
});

test('a dropped die takes its partner from any other', () => {
  expect(dropDie(after('a1 d0 a2'), sides(0, 0))).toEqual({ pairs: [sides(0, 0)], held: {} });
});
