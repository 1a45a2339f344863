import fc from 'fast-check';
import { expect, test } from 'vitest';
import { summarize } from '../../../src/rules/battle.js';
import { battleShown } from '../../../src/store/battle/selectors.js';
import { BATTLE_FORMAT } from '../../../src/store/saved/battle.js';
import { decode, encode } from '../../../src/store/saved/format.js';
import { storeAt } from '../drive.js';
import version1 from './battle-v1.json';
import version2 from './battle-v2.json';

const decodeWith = (fields) =>
  decode(BATTLE_FORMAT, JSON.stringify({ version: 1, data: { ...version1.data, ...fields } }));

test('version 1 opens whole, as a turn of one battle', () => {
  const { state } = storeAt().act(decodeWith({})).open('#/battle?variant=capital');
  expect(state.battle.turn).toMatchObject([version1.data]);
  expect(summarize(battleShown(state))).toMatchObject({
    armies: { attacker: 6, defender: 0 },
    status: 'captured',
  });
});

test('version 1 with no battle opens as no turn', () => {
  expect(
    storeAt().act(decode(BATTLE_FORMAT, '{"version":1,"data":null}')).state.battle.turn,
  ).toEqual([]);
});

test('version 2 opens whole and is what is written', () => {
  const { state } = storeAt()
    .act(decode(BATTLE_FORMAT, JSON.stringify(version2)))
    .open('#/battle');
  expect(state.battle).toMatchObject({ stopAt: '2', onward: ['4'] });
  expect(JSON.parse(encode(BATTLE_FORMAT, state))).toEqual(version2);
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
  expect(decodeWith(fields)).toBeNull();
});

test('an impossible move in is asked again', () => {
  expect(storeAt().act(decodeWith({ movedIn: 6 })).state.battle.turn[0].movedIn).toBeNull();
});

test('no corruption of a field opens as a battle with negative armies', () => {
  const field = fc.constantFrom(...Object.keys(version1.data));
  fc.assert(
    fc.property(field, fc.jsonValue(), (name, value) => {
      const [current = null] = storeAt().act(decodeWith({ [name]: value }) ?? {}).state.battle.turn;
      expect(
        current === null || Object.values(summarize(current).armies).every((left) => left >= 0),
      ).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});
