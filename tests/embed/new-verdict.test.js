import { expect, test } from 'vitest';
import { newVerdicts } from '../../src/embed/new-verdict.js';
import { endBattle, nextBattle, setPlan } from '../../src/store/game/battle.js';
import { playCommander, selectDie } from '../../src/store/game/change-die.js';
import { nextRoll, rollForMe, rollToEnd, ruleAgain, settle } from '../../src/store/game/dice.js';
import { nextTurn } from '../../src/store/game/turn.js';
import { undo } from '../../src/store/history.js';
import { parseHash } from '../../src/store/links/address.js';
import { openLink } from '../../src/store/links/open.js';
import { goTo } from '../../src/store/navigation.js';
import { joinBattle } from '../../src/store/preview.js';
import { chooseVariant } from '../../src/store/settings.js';
import { landingOn, seeded } from '../seeded.js';
import { storeAt } from '../store/drive.js';
import { count, logOf, taps } from '../store/game/play.js';

const BATTLE = '#/battle?attacker=30&defender=20&options=commander';
const ROLL = '#/roll?attacker=6-4-1&defender=6-2';
const rout = () => rollForMe(landingOn(1, 1, 1, 5, 5));
const ROUT = { attacker: 2, defender: 0 };
const another = openLink(parseHash('#/battle?attacker=9&defender=9'));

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
      setPlan('stopAt', '3'),
      ...count(5, 5),
      endBattle,
      nextBattle,
      nextTurn,
      undo,
      undo,
      undo,
      goTo('rules'),
      goTo('battle'),
    ],
    [ROUT],
  ],
  [
    'a linked battle’s roll once',
    BATTLE,
    [rout(), another, rout(), joinBattle('new-turn'), undo, joinBattle('this-turn')],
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
    [chooseVariant('zombies'), ruleAgain],
    [{ attacker: 0, defender: 2 }],
  ],
])('a widget tells of %s', (_, hash, actions, verdicts) => {
  expect(heard(hash, ...actions).verdicts).toEqual(verdicts);
});

test('a battle rolled out tells of every roll', () => {
  const { verdicts, tutor } = heard(BATTLE, rout(), rollToEnd(seeded(1)));
  expect(verdicts).toEqual(logOf(tutor).map(({ losses }) => losses));
  expect(verdicts.length).toBeGreaterThan(5);
});
