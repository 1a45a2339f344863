import { expect, test } from 'vitest';
import { newVerdict } from '../../src/embed/new-verdict.js';
import { storeOpenedAt } from '../../src/embed/opening.js';
import { beginBattle } from '../../src/rules/battle.js';
import { parseHash } from '../../src/store/address.js';

const at = (hash) => storeOpenedAt(parseHash(hash)).getState();

const LOST = { attacker: [1], defender: [6] };
const WON = { attacker: [6], defender: [1] };
const ONE_ATTACKER = { attacker: 1, defender: 0 };
const ONE_DEFENDER = { attacker: 0, defender: 1 };

function after(rounds) {
  const state = at('#/battle');
  const current = { ...beginBattle({ attacker: 10, defender: 7 }, 'classic'), rounds };
  return rounds.length > 0 ? { ...state, battle: { ...state.battle, current } } : state;
}

test.each([
  ['a first roll', [], [LOST], ONE_ATTACKER],
  ['a roll that costs the same as the last', [LOST], [LOST, LOST], ONE_ATTACKER],
  ['a changed die', [LOST], [WON], ONE_DEFENDER],
  ['undoing back to another verdict', [WON, LOST], [WON], ONE_DEFENDER],
  ['anything else', [LOST], [LOST], null],
  ['a new battle', [LOST], [], null],
])('in a battle: %s', (_, before, now, losses) => {
  expect(newVerdict(after(now), after(before))).toEqual(losses);
});

test('coming back to a roll is not news', () => {
  const state = at('#/roll?attacker=1&defender=6');
  expect(newVerdict(state, { ...state, place: { view: 'rules', subject: null } })).toBeNull();
});

test('a roll is news once it is settled, and not before', () => {
  const unsettled = at('#/roll?attacker=6-4&defender=6-2&unsettled=1');
  expect(newVerdict(unsettled, at('#/roll'))).toBeNull();
  expect(newVerdict(at('#/roll?attacker=6-4&defender=6-2'), unsettled)).toEqual({
    attacker: 1,
    defender: 1,
  });
});

test('a first roll is news, even with the losses of the battle that it replaces', () => {
  const waiting = after([LOST, LOST]);
  const before = { ...waiting, battle: { ...waiting.battle, showsCurrent: false } };
  expect(newVerdict(after([LOST]), before)).toEqual(ONE_ATTACKER);
});
