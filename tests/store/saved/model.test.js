import fc from 'fast-check';
import { expect, test } from 'vitest';
import { giveAnswer, moveOn, startActivity } from '../../../src/store/learn/actions.js';
import { goTo } from '../../../src/store/navigation.js';
import { nextRoll } from '../../../src/store/game/dice.js';
import { logOf, taps, toTab } from '../game/play.js';
import { LESSON_IDS } from '../../../src/tutor/learn/lessons.js';
import { solve } from '../../../src/tutor/learn/solve.js';
import { seeded } from '../../seeded.js';
import { openTab, shelf } from './tabs.js';

const loggedIn = (tab) => logOf(tab).map(({ faces }) => faces);

/** The model of a tab is its log as it last rolled. It may gain the other tab's rolls, but never lose its own. */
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
    const { rolls } = model.tabs[at];
    expect(loggedIn(tab).slice(0, rolls.length)).toEqual(rolls);
  });
}

const COMMANDS = [
  command('roll', fc.integer({ min: 1, max: 6 }), ({ own, tab }, face) => {
    const before = loggedIn(tab);
    tab.act(toTab('battle'), nextRoll, ...taps(`${face}11 22`));
    own.rolls = [...before, { attacker: [face, 1, 1], defender: [2, 2] }];
  }),
  command('finish', fc.constantFrom(...LESSON_IDS), ({ model, tab }, id) => {
    const random = seeded(1);
    tab.act(goTo('learn', id), startActivity(id, random));
    for (const { exercise } of tab.state.learn.activities[id].ahead) {
      tab.act(giveAnswer(id, solve(exercise).right), moveOn(id, random));
    }
    model.finished.add(id);
  }),
  command('go to', fc.constantFrom('home', 'battle', 'learn', 'rules'), ({ tab }, view) =>
    tab.act(goTo(view)),
  ),
  command('reload', ({ real, tab, at }) => (real.tabs[at] = tab.reload())),
  command('wake', ({ tab }) => tab.catchUp()),
];

test('no roll or finished lesson is lost to navigation, reloads or a second tab', () => {
  fc.assert(
    fc.property(fc.commands(COMMANDS, { maxCommands: 40, size: 'max' }), (commands) => {
      const device = shelf();
      const tabs = [0, 1].map(() => openTab(device, '#/battle'));
      const model = {
        finished: new Set(),
        tabs: tabs.map(() => ({ rolls: [] })),
      };
      fc.modelRun(() => ({ model, real: { device, tabs } }), commands);
      expect(openTab(device).state.learn.progress.finished).toHaveLength(model.finished.size);
    }),
    { seed: 14, numRuns: 100 },
  );
});
