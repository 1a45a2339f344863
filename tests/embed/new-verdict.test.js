import { expect, test } from 'vitest';
import { newVerdicts } from '../../src/embed/new-verdict.js';
import { totalLosses } from '../../src/rules/battle.js';
import { logOf } from '../../src/rules/turn.js';
import { changeLatestDie, endTurn } from '../../src/store/battle/actions.js';
import { undo } from '../../src/store/battle/edit.js';
import { rollItOut, rollOnce } from '../../src/store/battle/next-roll.js';
import { setStopAt } from '../../src/store/battle/plan.js';
import { goTo } from '../../src/store/navigation.js';
import { nextRoll, settle, tapFace, undoEntry } from '../../src/store/roll/actions.js';
import { landingOn, seeded } from '../seeded.js';
import { storeAt } from '../store/drive.js';

const BATTLE = '#/battle?attacker=30&defender=20&options=commander';
const rout = () => rollOnce(landingOn(1, 1, 1, 5, 5));
const ROUT = { attacker: 2, defender: 0 };

function heard(hash, ...actions) {
  const tutor = storeAt(hash);
  const verdicts = [];
  tutor.store.subscribe((state, before) => verdicts.push(...newVerdicts(state, before)));
  return { verdicts, state: tutor.act(...actions).state };
}

test.each([
  ['each roll, though it costs the same as the last', [rout(), rout()], [ROUT, ROUT]],
  [
    'a changed die',
    [rout(), changeLatestDie({ option: 'commander', index: 0, face: 6 })],
    [ROUT, { attacker: 1, defender: 1 }],
  ],
  ['nothing else', [rout(), setStopAt('3'), endTurn, undo, undo], [ROUT]],
])('a battle tells of %s', (_, actions, verdicts) => {
  expect(heard(BATTLE, ...actions).verdicts).toEqual(verdicts);
});

test('a battle rolled out tells of every roll', () => {
  const { verdicts, state } = heard(BATTLE, rollItOut(seeded(1)));
  const log = logOf(state.battle.turn);
  expect(verdicts).toEqual(log.map(({ losses }) => losses));
  expect(totalLosses(log).defender).toBeGreaterThan(2);
});

test('a roll is news once it is settled, and not on undoing or coming back to it', () => {
  const taps = [tapFace('attacker', 1), tapFace('defender', 6)];
  expect(heard('#/roll', ...taps).verdicts).toEqual([]);
  expect(
    heard('#/roll', ...taps, settle, nextRoll, undoEntry, goTo('rules'), goTo('roll')).verdicts,
  ).toEqual([{ attacker: 1, defender: 0 }]);
});
