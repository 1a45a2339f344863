import fc from 'fast-check';
import { expect, test } from 'vitest';
import { summarize } from '../../../src/rules/battle.js';
import { battleShown } from '../../../src/store/battle/selectors.js';
import { BATTLE_FORMAT } from '../../../src/store/saved/battle.js';
import { decode, encode } from '../../../src/store/saved/format.js';
import { storeAt } from '../drive.js';
import version1 from './battle-v1.json';

const decodeWith = (fields) =>
  decode(BATTLE_FORMAT, JSON.stringify({ version: 1, data: { ...version1.data, ...fields } }));

test('version 1 opens whole and is what is written', () => {
  const { state } = storeAt().act(decodeWith({})).open('#/battle?variant=capital');

  expect(summarize(battleShown(state))).toMatchObject({
    armies: { attacker: 6, defender: 0 },
    status: 'captured',
  });
  expect(JSON.parse(encode(BATTLE_FORMAT, state))).toEqual(version1);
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
  expect(storeAt().act(decodeWith({ movedIn: 6 })).state.battle.current.movedIn).toBeNull();
});

test('no corruption of a field opens as a battle with negative armies', () => {
  const field = fc.constantFrom(...Object.keys(version1.data));
  fc.assert(
    fc.property(field, fc.jsonValue(), (name, value) => {
      const { current } = storeAt().act(decodeWith({ [name]: value }) ?? {}).state.battle;
      expect(
        current === null || Object.values(summarize(current).armies).every((left) => left >= 0),
      ).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});
