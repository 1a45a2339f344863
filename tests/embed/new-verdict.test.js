import { expect, test } from 'vitest';
import { newVerdicts } from '../../src/embed/new-verdict.js';
import { goTo } from '../../src/store/navigation.js';
import { chooseVariant } from '../../src/store/settings.js';
import { nextTurn, finishBattle, join, nextBattle, plan } from '../../src/store/table/battle.js';
import {
  nextRoll,
  playCommander,
  rollForMe,
  rollItOut,
  selectDie,
  settle,
} from '../../src/store/table/dice.js';
import { putOnShow, toTable } from '../../src/store/table/show.js';
import { battleFromParams } from '../../src/store/table/params.js';
import { undo } from '../../src/store/table/undo.js';
import { landingOn, seeded } from '../seeded.js';
import { storeAt } from '../store/drive.js';
import { count, logOf, taps } from '../store/table/play.js';

const BATTLE = '#/battle?attacker=30&defender=20&options=commander';
const ROLL = '#/roll?attacker=6-4-1&defender=6-2';
const rout = () => rollForMe(landingOn(1, 1, 1, 5, 5));
const ROUT = { attacker: 2, defender: 0 };
const another = putOnShow(battleFromParams({ attacker: '9', defender: '9' }));

function heard(hash, ...actions) {
  const tutor = storeAt(hash);
  const verdicts = [];
  tutor.store.subscribe((state, before) => verdicts.push(...newVerdicts(state, before)));
  return { verdicts, tutor: tutor.act(...actions) };
}

test.each([
  ['each roll, though it costs the same as the last', BATTLE, [rout(), rout()], [ROUT, ROUT]],
  [
    'a changed die',
    BATTLE,
    [rout(), selectDie('attacker', 0), playCommander],
    [ROUT, { attacker: 1, defender: 1 }],
  ],
  [
    'nothing else',
    BATTLE,
    [
      rout(),
      plan({ stopAt: '3' }),
      ...count(5, 5),
      finishBattle,
      nextBattle,
      nextTurn,
      undo,
      undo,
      undo,
      goTo('rules'),
      toTable,
    ],
    [ROUT],
  ],
  [
    'a linked battle’s roll once',
    BATTLE,
    [rout(), another, rout(), join('new'), undo, join('this')],
    [ROUT, ROUT],
  ],
  ['no roll still being entered', '#/roll', taps('1 6'), []],
  [
    'a settled roll once',
    '#/roll',
    [...taps('1 6'), settle, nextRoll, undo],
    [{ attacker: 1, defender: 0 }],
  ],
  ['a given roll’s mended die', ROLL, [selectDie('defender', 1), ...taps(' 5')], [ROUT]],
  ['the roll after a given one', ROLL, [rout()], [ROUT]],
  ['the same with armies', `${ROLL}&armies=9-9`, [rout()], [ROUT]],
  [
    'a verdict that other rules change',
    ROLL,
    [chooseVariant('zombies')],
    [{ attacker: 0, defender: 2 }],
  ],
])('a widget tells of %s', (_, hash, actions, verdicts) => {
  expect(heard(hash, ...actions).verdicts).toEqual(verdicts);
});

test('a battle rolled out tells of every roll', () => {
  const { verdicts, tutor } = heard(BATTLE, rout(), rollItOut(seeded(1)));
  expect(verdicts).toEqual(logOf(tutor).map(({ losses }) => losses));
  expect(verdicts.length).toBeGreaterThan(5);
});
