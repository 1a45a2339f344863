import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BATTLE_FORMAT } from '../../../src/store/saved/battle.js';
import { decode, encode } from '../../../src/store/saved/format.js';
import { nextRoll, playCommander, selectDie } from '../../../src/store/table/dice.js';
import { moveIn } from '../../../src/store/table/selectors.js';
import { undo } from '../../../src/store/table/undo.js';
import { board, logOf, taps } from '../table/play.js';
import { storeAt } from '../drive.js';
import version1 from './battle-v1.json';
import version2 from './battle-v2.json';
import version3 from './battle-v3.json';

const opened = (stored, link = '#/battle') =>
  storeAt()
    .act(decode(BATTLE_FORMAT, JSON.stringify(stored)))
    .open(link);
const openedWith = (fields) => opened({ version: 1, data: { ...version1.data, ...fields } });

test('version 1 opens whole, as a turn of one battle', () => {
  const tutor = opened(version1);
  expect([tutor.state.variant, logOf(tutor).length, board(tutor).counts]).toEqual([
    'capital',
    2,
    '6 v 0',
  ]);
  expect(moveIn(tutor.state.table.battle, 'capital')).toEqual({ moved: '4', stayed: '2' });
});

test('version 1 with no battle opens as no turn', () => {
  const { state } = opened({ version: 1, data: null });
  expect([state.table, state.unsaved]).toEqual([storeAt().state.table, {}]);
});

test('version 2 opens whole, and Undo takes back its Stop and then its roll', () => {
  const tutor = opened(version2);
  expect(tutor.state.table.battle).toMatchObject({ stopAt: '2', onward: ['4'], isOver: true });
  expect(logOf(tutor).map(({ faces }) => faces.attacker)).toEqual([
    [6, 4, 1],
    [2, 6, 5],
  ]);
  expect(board(tutor.act(undo))).toEqual({ dice: '215 43', counts: '8 v 1', verdict: '0-2' });
  expect(board(tutor.act(undo))).toEqual({ dice: '', counts: '8 v 3', verdict: null });
});

test('version 2 remembers a commander used in an earlier battle', () => {
  const tutor = opened(
    {
      version: 2,
      data: [
        version2.data[1],
        { ...version2.data[1], calledOff: false, rounds: [{ attacker: [1], defender: [1] }] },
      ],
    },
    '#/battle?options=commander',
  );
  tutor.act(nextRoll, ...taps('111 22'), selectDie('attacker', 0), playCommander);
  expect(board(tutor).verdict).toBe('2-0');
});

test('version 3 opens whole and is what is written', () => {
  const tutor = opened(version3);
  expect([logOf(tutor).length, board(tutor)]).toEqual([
    2,
    { dice: '5', counts: '7 v 2', verdict: null },
  ]);
  expect(JSON.parse(encode(BATTLE_FORMAT, tutor.state))).toEqual(version3);
});

test.each([
  { version: 2, data: [{ start: 7 }, ...version2.data] },
  { version: 3, data: { ...version3.data, earlier: [{ rolls: 7 }, ...version3.data.earlier] } },
  { version: 3, data: { ...version3.data, past: [7] } },
])('a corrupt part of version $version is named, and the rest is kept', (stored) => {
  const tutor = opened(stored);
  expect([logOf(tutor).length, tutor.state.unsaved]).toEqual([2, { battle: 'damaged' }]);
});

test.each([
  ['no rolls', { rounds: [] }],
  ['a 7', { rounds: [{ attacker: [7], defender: [1] }] }],
  [
    'a roll after the capture',
    { rounds: [...version1.data.rounds, { attacker: [1], defender: [1] }] },
  ],
  ['more dice than the variant allows', { variant: 'classic' }],
  [
    'a change to a die that is not there',
    {
      rounds: [
        { attacker: [1], defender: [1], changes: [{ option: 'commander', index: 1, face: 6 }] },
      ],
    },
  ],
  ['no armies', { start: null }],
])('a battle with %s is not opened', (_, fields) => {
  const tutor = openedWith(fields);
  expect([logOf(tutor), tutor.state.unsaved]).toEqual([[], { battle: 'damaged' }]);
});

test('an impossible move in is asked again', () => {
  expect(moveIn(openedWith({ movedIn: 6 }).state.table.battle, 'capital')).toBeNull();
});

test('no corruption of a field opens as a battle with negative armies', () => {
  const field = fc.constantFrom(...Object.keys(version1.data));
  fc.assert(
    fc.property(field, fc.jsonValue(), (name, value) => {
      expect(board(openedWith({ [name]: value })).counts).not.toContain('-');
    }),
    { seed: 1, numRuns: 500 },
  );
});
