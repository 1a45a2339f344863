import { expect, test } from 'vitest';
import { summarize } from '../../src/rules/battle.js';
import {
  announce,
  enterFace,
  rollItOut,
  rollOnce,
  setStopAt,
  takeBackFace,
} from '../../src/store/battle/next-roll.js';
import { battleAhead, battleShown } from '../../src/store/battle/selectors.js';
import {
  changeLatestDie,
  moveIn,
  newBattle,
  resumeBattle,
  setCalledOff,
  undo,
} from '../../src/store/battle/actions.js';
import { chooseVariant } from '../../src/store/settings.js';
import { landingOn, seeded } from '../seeded.js';
import { storeAt } from './drive.js';

const battle = (attacker, defender, more = '') =>
  storeAt(`#/battle?attacker=${attacker}&defender=${defender}${more}`);
const enter = (side, ...faces) => faces.map((face) => enterFace(side, face));
const summary = ({ state }) => summarize(battleShown(state));

test('a roll is logged once both sides have the dice that they announced', () => {
  const tutor = battle(10, 7).act(
    announce('attacker', 2),
    ...enter('attacker', 6, 5, 4),
    ...enter('defender', 3),
  );
  expect(tutor.state.battle.current).toBeNull();
  tutor.act(takeBackFace('defender'), ...enter('defender', 6, 1));
  expect(summary(tutor).log[0].faces).toEqual({ attacker: [6, 5], defender: [6, 1] });
  expect(summary(tutor).armies).toEqual({ attacker: 9, defender: 6 });
  expect(tutor.state.battle.announced.attacker).toBeNull();
});

test('rolling keeps the dice already tapped in', () => {
  const tutor = battle(10, 7).act(...enter('attacker', 6), rollOnce(landingOn(1, 2, 3, 4)));
  expect(summary(tutor).log[0].faces).toEqual({ attacker: [6, 1, 2], defender: [3, 4] });
});

test('undo takes back a roll, and the first returns to the armies typed', () => {
  const tutor = battle(12, 9).act(rollOnce(seeded(1)), rollOnce(seeded(2)), undo);
  expect(summary(tutor).log).toHaveLength(1);
  expect(tutor.act(undo).hash).toBe('#/battle?attacker=12&defender=9');
});

test('a capture takes only a legal move in, which can be undone', () => {
  const tutor = battle(6, 1).act(rollOnce(landingOn(6, 6, 6, 1)), moveIn(2), moveIn(6));
  expect(tutor.state.battle.current.movedIn).toBeNull();
  expect(tutor.act(moveIn(3)).state.battle.current.movedIn).toBe(3);
  expect(summary(tutor.act(undo)).status).toBe('captured');
  expect(tutor.act(newBattle).state.battle.current).toBeNull();
});

test('nothing is rolled once the attack is called off, until it carries on', () => {
  const tutor = battle(12, 9).act(rollOnce(seeded(1)), setCalledOff(true), rollOnce(seeded(2)));
  expect(summary(tutor)).toMatchObject({ status: 'called-off', log: { length: 1 } });
  expect(summary(tutor.act(setCalledOff(false), rollOnce(seeded(2)))).log).toHaveLength(2);
});

test('rolling it out stops at the count typed', () => {
  const { armies, status } = summary(battle(30, 500).act(setStopAt('10'), rollItOut(seeded(1))));
  expect(status).toBe('called-off');
  expect([9, 10]).toContain(armies.attacker);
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
  expect(state.battle).toMatchObject({ current: null, armies: { attacker, defender } });
});

test('a battle waits while other rules are in force, and resumes under its own', () => {
  const tutor = battle(12, 9, '&variant=risiko').act(
    rollOnce(seeded(1)),
    ...enter('defender', 1, 2, 3),
    chooseVariant('classic'),
  );
  expect(battleShown(tutor.state)).toBeNull();
  expect(tutor.state.battle.entered.defender).toEqual([]);
  expect(battleAhead(tutor.state).armies).toEqual(summarize(tutor.state.battle.current).armies);
  expect(tutor.act(resumeBattle).hash).toBe('#/battle?variant=risiko');
});

test('the card serves each roll, and the commander once in the battle', () => {
  const rout = () => rollOnce(landingOn(1, 1, 1, 5, 5));
  const changes = [
    changeLatestDie({ option: 'commander', index: 0, face: 6 }),
    changeLatestDie({ option: 'card-reroll', index: 1, face: 6 }),
  ];
  const tutor = battle(12, 9, '&options=card-reroll,commander').act(
    rout(),
    ...changes,
    rout(),
    ...changes,
  );
  expect(summary(tutor).log.map(({ faces }) => faces.attacker)).toEqual([
    [6, 6, 1],
    [1, 6, 1],
  ]);
});

test('the die that logged a roll can be taken back, and the others stay', () => {
  const tutor = battle(10, 7).act(
    announce('attacker', 2),
    ...enter('attacker', 6, 4),
    ...enter('defender', 6, 5),
    takeBackFace('defender'),
  );
  expect(tutor.state.battle.entered).toEqual({ attacker: [6, 4], defender: [6] });
  tutor.act(...enter('defender', 2));
  expect(battleShown(tutor.state).rounds).toEqual([{ attacker: [6, 4], defender: [6, 2] }]);
  expect(summary(tutor).armies).toEqual({ attacker: 9, defender: 6 });
});

test('taking back too often in the next roll leaves the logged one alone', () => {
  const tutor = battle(10, 7).act(
    ...enter('attacker', 6, 4, 1),
    ...enter('defender', 6, 2),
    ...enter('attacker', 3),
    takeBackFace('attacker'),
    takeBackFace('attacker'),
  );
  expect(battleShown(tutor.state).rounds).toEqual([{ attacker: [6, 4, 1], defender: [6, 2] }]);
});
