import { describe, expect, test } from 'vitest';
import { latestLosses, summarize, totalLosses } from '../../src/rules/battle.js';
import { logOf } from '../../src/rules/turn.js';
import {
  attackAgain,
  attackOnward,
  callOff,
  carryOn,
  changeLatestDie,
  endTurn,
  moveIn,
  newBattle,
  takeUp,
} from '../../src/store/battle/actions.js';
import { undo } from '../../src/store/battle/edit.js';
import {
  announce,
  editSelectedDie,
  enterFace,
  rollItOut,
  rollOnce,
  selectBattleDie,
  settleBattleRoll,
} from '../../src/store/battle/next-roll.js';
import { setBattleArmies, setOnward, setStopAt } from '../../src/store/battle/plan.js';
import { battleAhead, battleShown, routeAhead } from '../../src/store/battle/selectors.js';
import { resumeBattle } from '../../src/store/battle/state.js';
import { chooseVariant } from '../../src/store/settings.js';
import { landingOn, seeded } from '../seeded.js';
import { storeAt } from './drive.js';
import { openTab, shelf } from './saved/tabs.js';

const link = (attacker, defender, more = '') =>
  `#/battle?attacker=${attacker}&defender=${defender}${more}`;
const battle = (...args) => storeAt(link(...args));
const stored = (...args) => openTab(shelf(), link(...args));
const tap = (attacker, defender) => [
  ...attacker.map((face) => enterFace('attacker', face)),
  ...defender.map((face) => enterFace('defender', face)),
];
const summary = ({ state }) => summarize(battleShown(state));
const SWEEP = tap([6, 6, 6], [1, 1]);
const ROUT = tap([1, 1, 1], [6, 6]);

describe('real dice', () => {
  test('are logged when every slot is full, or when settled with fewer', () => {
    const tutor = battle(10, 7).act(...tap([6, 2], [5]));
    expect(tutor.state.battle.turn).toEqual([]);
    tutor.act(settleBattleRoll, ...tap([1, 4, 3], [3, 4]));
    expect(summary(tutor).log.map(({ faces }) => faces)).toEqual([
      { attacker: [6, 2], defender: [5] },
      { attacker: [1, 4, 3], defender: [3, 4] },
    ]);
    expect(summary(tutor).armies).toEqual({ attacker: 8, defender: 6 });
  });

  test('are refused by a side that is full', () => {
    const { battle: state } = battle(3, 7).act(...tap([6, 5, 4], [])).state;
    expect([state.entered.attacker, state.refused]).toEqual([[6, 5], 'attacker']);
  });

  test('can be changed or removed once logged', () => {
    const tutor = battle(10, 7).act(
      ...SWEEP,
      selectBattleDie('defender', 0),
      enterFace('defender', 6),
    );
    expect(summary(tutor).armies).toEqual({ attacker: 9, defender: 6 });
    tutor.act(selectBattleDie('attacker', 1), editSelectedDie(null));
    expect(tutor.state.battle).toMatchObject({
      turn: [],
      entered: { attacker: [6, 6], defender: [6, 1] },
    });
  });

  test('are undone one at a time, across rolls', () => {
    const tutor = battle(10, 7).act(
      ...SWEEP,
      ...tap([3], []),
      undo,
      undo,
      enterFace('defender', 6),
    );
    expect(battleShown(tutor.state).rounds).toEqual([{ attacker: [6, 6, 6], defender: [1, 6] }]);
  });
});

describe('rolling it out', () => {
  test('keeps the dice tapped in, and the number chosen', () => {
    const { log } = summary(
      battle(30, 20).act(announce('attacker', 2), ...tap([6], []), rollItOut(seeded(1))),
    );
    expect(log[0].faces.attacker[0]).toBe(6);
    expect(Math.max(...log.map(({ faces }) => faces.attacker.length))).toBe(2);
  });

  test('ends with totals, and is undone in one step, after a reload too', () => {
    const tutor = stored(30, 20).act(...SWEEP, rollItOut(seeded(1)));
    const { armies } = summary(tutor);
    expect(latestLosses(battleShown(tutor.state))).toEqual({
      attacker: 30 - armies.attacker,
      defender: 18 - armies.defender,
    });
    for (const each of [tutor.reload(), tutor]) {
      expect(summary(each.act(undo)).armies).toEqual({ attacker: 30, defender: 18 });
    }
  });
});

describe('the count to stop at', () => {
  test('ends a roll-out, and is lifted by carrying on', () => {
    const tutor = battle(30, 500).act(setStopAt('10'), rollItOut(seeded(1)));
    expect(summary(tutor).status).toBe('called-off');
    expect([9, 10]).toContain(summary(tutor).armies.attacker);
    expect(battleAhead(tutor.act(carryOn).state).stopAt).toBe(1);
  });

  test('is stored with its battle, outlasts an undo, and stays out of the next', () => {
    const device = shelf();
    const tutor = openTab(device, link(30, 30)).act(...ROUT, ...ROUT, setStopAt('5'), undo);
    expect(battleAhead(openTab(device, '#/battle').state).stopAt).toBe(5);
    expect(tutor.act(callOff, attackAgain).state.battle.stopAt).toBe('');
  });
});

describe('a turn', () => {
  const captured = (more) => battle(10, 2, more).act(...SWEEP);

  test('takes only a legal move in', () => {
    const tutor = captured().act(moveIn(2), moveIn(10));
    expect(battleShown(tutor.state).movedIn).toBeNull();
    expect(battleShown(tutor.act(moveIn(3)).state).movedIn).toBe(3);
  });

  test.each([
    [attackOnward, 6],
    [attackAgain, 4],
  ])('goes on from either territory, given only the defender (%#)', (goOn, attacker) => {
    const tutor = captured().act(moveIn(6), goOn, setBattleArmies('defender', '3'), ...ROUT);
    expect(battleShown(tutor.state).start).toEqual({ attacker, defender: 3 });
    expect(totalLosses(logOf(tutor.state.battle.turn))).toEqual({ attacker: 2, defender: 2 });
  });

  test('takes up a stopped battle again', () => {
    const tutor = battle(12, 9).act(...SWEEP, callOff, ...ROUT);
    expect(summary(tutor).log).toHaveLength(1);
    tutor.act(attackAgain, setBattleArmies('defender', '5'), ...ROUT, newBattle);
    expect(battleAhead(tutor.act(takeUp(tutor.state.battle.turn[0])).state).armies).toEqual({
      attacker: 12,
      defender: 7,
    });
  });

  test('has the card for each roll, and the commander once until it ends', () => {
    const changes = [
      changeLatestDie({ option: 'commander', index: 0, face: 6 }),
      changeLatestDie({ option: 'card-reroll', index: 1, face: 6 }),
    ];
    const another = [
      setBattleArmies('attacker', '9'),
      setBattleArmies('defender', '9'),
      ...ROUT,
      ...changes,
    ];
    const tutor = battle(12, 9, '&options=card-reroll,commander').act(...ROUT, ...changes);
    const attackDice = () => summary(tutor).log[0].faces.attacker;
    expect(attackDice()).toEqual([6, 6, 1]);
    tutor.act(newBattle, ...another);
    expect(attackDice()).toEqual([1, 6, 1]);
    tutor.act(endTurn, ...another);
    expect(attackDice()).toEqual([6, 6, 1]);
  });

  test('that was ended by a slip comes back', () => {
    expect(summary(captured().act(endTurn, undo)).status).toBe('captured');
  });

  test('keeps its battle while other rules are in force', () => {
    const tutor = battle(12, 9, '&variant=risiko').act(
      rollOnce(landingOn(6, 6, 6, 1, 1, 1)),
      ...tap([], [1, 2, 3]),
      chooseVariant('classic'),
    );
    expect([battleShown(tutor.state), tutor.state.battle.entered.defender]).toEqual([null, []]);
    expect(battleAhead(tutor.state).armies).toEqual({ attacker: 12, defender: 6 });
    expect(tutor.act(resumeBattle).hash).toBe('#/battle?variant=risiko');
  });
});

describe('a route', () => {
  test.each([
    ['3-2-4', [3, 2, 4]],
    ['3,2,4', [3, 2, 4]],
    ['3%E2%80%932', [3, 2]],
    ['1,000-2', [1000, 2]],
  ])('is read from defender=%s', (defender, defenders) => {
    expect(routeAhead(battle(14, defender).state)).toMatchObject({ attacker: 14, defenders });
  });

  test('follows the battle, through a capture and a reload', () => {
    let tutor = stored(14, '4-2').act(setOnward(['2', '5']));
    expect(tutor.hash).toBe('#/battle?attacker=14&defender=4-2-5');
    tutor = tutor.act(...ROUT, ...SWEEP).reload();
    expect(routeAhead(tutor.state)).toMatchObject({ attacker: 12, defenders: [2, 2, 5] });
    expect(routeAhead(tutor.act(...SWEEP).state)).toMatchObject({
      attacker: 11,
      defenders: [2, 5],
    });
    expect(tutor.act(moveIn(8), attackOnward).hash).toBe('#/battle?attacker=8&defender=2-5');
  });
});

test.each([
  ['0', '3', 'not-an-army-count'],
  ['-2', '3', 'not-an-army-count'],
  ['2.5', '3', 'not-an-army-count'],
  ['5', 'many', 'not-an-army-count'],
  ['10,001', '3', 'too-many-armies'],
  ['1', '3', 'too-few-armies'],
])('%s against %s is refused as %s, and never rolled', (attacker, defender, code) => {
  const { state } = battle(attacker, defender).act(rollItOut(seeded(1)));
  expect(battleAhead(state).violations).toMatchObject([{ code }]);
  expect(state.battle).toMatchObject({ turn: [], armies: { attacker, defender } });
});
