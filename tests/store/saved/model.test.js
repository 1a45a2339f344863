import fc from 'fast-check';
import { expect, test } from 'vitest';
import { undo } from '../../../src/store/battle/edit.js';
import { enterFace } from '../../../src/store/battle/next-roll.js';
import { giveAnswer, moveOn, startActivity } from '../../../src/store/learn/actions.js';
import { goTo } from '../../../src/store/navigation.js';
import { tapFace, undoEntry } from '../../../src/store/roll/actions.js';
import { LESSON_IDS } from '../../../src/tutor/learn/lessons.js';
import { solve } from '../../../src/tutor/learn/solve.js';
import { seeded } from '../../seeded.js';
import { openTab, shelf } from './tabs.js';

const SLOTS = { attacker: 3, defender: 2 };
const NONE = { attacker: [], defender: [] };
const isFull = (dice) => dice.attacker.length === 3 && dice.defender.length === 2;
const withDie = (dice, side, face) =>
  dice[side].length < SLOTS[side] ? { ...dice, [side]: [...dice[side], face] } : dice;
const loggedIn = ({ state }) =>
  state.battle.turn.flatMap(({ rounds }) =>
    rounds.map(({ attacker, defender }) => ({ attacker, defender })),
  );

/**
 * The model of a tab is its keypad's history, the battle's half-tapped roll, and the battle rolls
 * that it entered last. It may gain the other tab's rolls, but never lose its own.
 */
function command(name, ...fields) {
  const act = fields.pop();
  return fc.tuple(fc.constantFrom(0, 1), ...fields).map(([at, ...values]) => ({
    check: () => true,
    toString: () => `tab ${at}: ${name} ${values.join(' ')}`,
    run(model, real) {
      act({ model, own: model.tabs[at], tab: real.tabs[at], real, at }, ...values);
      expectNothingLost(model, real);
    },
  }));
}

function expectNothingLost(model, { device, tabs }) {
  const fresh = openTab(device);
  expect(new Set(fresh.state.learn.progress.finished)).toEqual(model.finished);
  tabs.forEach((tab, at) => {
    const { keypad, half, rolls } = model.tabs[at];
    expect(tab.state.roll.entry.thrown).toEqual(keypad.at(-1));
    expect(tab.state.battle.entered).toEqual(half);
    expect(loggedIn(tab).slice(0, rolls.length)).toEqual(rolls);
  });
}

const side = fc.constantFrom('attacker', 'defender');
const face = fc.integer({ min: 1, max: 6 });

function tapInBattle({ own, tab }, who, value) {
  const before = loggedIn(tab);
  tab.act(enterFace(who, value));
  own.half = withDie(own.half, who, value);
  if (isFull(own.half)) Object.assign(own, { rolls: [...before, own.half], half: NONE });
}

const COMMANDS = [
  command('tap', side, face, ({ own, tab }, who, value) => {
    tab.act(goTo('roll'), tapFace(who, value));
    const dice = own.keypad.at(-1);
    const next = withDie(isFull(dice) ? NONE : dice, who, value);
    if (next !== dice) own.keypad.push(next);
  }),
  command('undo', ({ own, tab }) => {
    tab.act(goTo('roll'), undoEntry);
    if (own.keypad.length > 1) own.keypad.pop();
  }),
  command('tap in battle', side, face, tapInBattle),
  command('roll in battle', face, (context, value) => {
    do tapInBattle(context, context.own.half.attacker.length < 3 ? 'attacker' : 'defender', value);
    while (context.own.half !== NONE);
  }),
  command('slip and undo in battle', face, ({ tab }, value) => {
    if (tab.state.battle.entered.attacker.length < 2) tab.act(enterFace('attacker', value), undo);
  }),
  command('finish', fc.constantFrom(...LESSON_IDS), ({ model, tab }, id) => {
    const random = seeded(1);
    tab.act(goTo('learn', id), startActivity(id, random));
    for (const { exercise } of tab.state.learn.activities[id].ahead) {
      tab.act(giveAnswer(id, solve(exercise).right), moveOn(id, random));
    }
    model.finished.add(id);
  }),
  command('go to', fc.constantFrom('home', 'roll', 'battle', 'learn', 'rules'), ({ tab }, view) =>
    tab.act(goTo(view)),
  ),
  command('reload', ({ real, tab, at }) => (real.tabs[at] = tab.reload())),
  command('wake', ({ tab }) => tab.catchUp()),
];

test('no roll or finished lesson is lost to undo, navigation, reloads or a second tab', () => {
  fc.assert(
    fc.property(fc.commands(COMMANDS, { maxCommands: 60, size: 'max' }), (commands) => {
      const device = shelf();
      const tabs = [0, 1].map(() => openTab(device, '#/battle?attacker=500&defender=500'));
      const model = {
        finished: new Set(),
        tabs: tabs.map(() => ({ keypad: [NONE], half: NONE, rolls: [] })),
      };
      fc.modelRun(() => ({ model, real: { device, tabs } }), commands);
      expect(openTab(device).state.learn.progress.finished).toHaveLength(model.finished.size);
    }),
    { seed: 14, numRuns: 300 },
  );
});
