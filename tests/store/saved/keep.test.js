import { describe, expect, test } from 'vitest';
import { endTurn } from '../../../src/store/battle/actions.js';
import { enterFace } from '../../../src/store/battle/next-roll.js';
import {
  enterActivity,
  giveAnswer,
  moveOn,
  resetProgress,
} from '../../../src/store/learn/actions.js';
import { goTo } from '../../../src/store/navigation.js';
import { tapFace, undoEntry } from '../../../src/store/roll/actions.js';
import { switchOption } from '../../../src/store/settings.js';
import { withFinished } from '../../../src/tutor/learn/progress.js';
import { seeded } from '../../seeded.js';
import { openTab, shelf } from './tabs.js';
import visit1 from './visit-v1.json';

const BATTLE = '#/battle?attacker=30&defender=30';
const finish =
  (id) =>
  ({ learn }) => ({ learn: { ...learn, progress: withFinished(learn.progress, id, 2) } });
const roll = (face) => [
  ...[face, face, face].map((it) => enterFace('attacker', it)),
  enterFace('defender', 3),
  enterFace('defender', 3),
];
const facesIn = ({ state }) =>
  state.battle.turn.flatMap(({ rounds }) => rounds.map(({ attacker }) => attacker[0]));
const finishedIn = ({ state }) => state.learn.progress.finished;

describe('two tabs', () => {
  test('keep each other’s lessons', () => {
    const device = shelf();
    const [one, other] = [openTab(device), openTab(device)];
    one.act(finish('ties'));
    other.act(finish('pairing'));
    expect(openTab(device).state.learn.progress).toMatchObject({
      finished: ['ties', 'pairing'],
      stars: { ties: 2, pairing: 2 },
    });
  });

  test('do not bring back lessons that one of them reset', () => {
    const device = shelf();
    const one = openTab(device).act(finish('ties'));
    openTab(device).act(resetProgress);
    one.act(finish('pairing'));
    expect(finishedIn(openTab(device))).toEqual(['pairing']);
  });

  test('follow one battle between them', () => {
    const device = shelf();
    const one = openTab(device, BATTLE).act(...roll(1));
    openTab(device, '#/battle').act(...roll(2));
    one.catchUp();
    one.act(...roll(4));
    expect(facesIn(openTab(device))).toEqual([1, 2, 4]);
  });

  test.each([
    ['mine', [2]],
    ['theirs', [1]],
  ])('keep both battles, across a reload, until %s is chosen', (whose, kept) => {
    const device = shelf();
    const [one, unaware] = [openTab(device, BATTLE), openTab(device, BATTLE)];
    one.act(...roll(1));
    const other = unaware.act(...roll(2)).reload();
    expect([facesIn(other), facesIn(openTab(device))]).toEqual([[2], [1]]);
    expect(other.state.unsaved.battle).toBe('other-tab');

    other.choose(whose);
    expect([facesIn(other), facesIn(openTab(device))]).toEqual([kept, kept]);
    expect(other.state.unsaved.battle).toBeNull();
  });

  test('ask before a battle never shown here is replaced', () => {
    const device = shelf();
    const planning = openTab(device, '#/battle?attacker=9&defender=9');
    openTab(device, BATTLE).act(...roll(1));
    planning.catchUp();
    expect(planning.state.unsaved).toEqual({});
    expect(planning.act(...roll(2)).state.unsaved.battle).toBe('other-tab');
    expect(facesIn(openTab(device))).toEqual([1]);
  });

  test('add a new battle to the same turn, and ask before an ended turn takes one under way', () => {
    const device = shelf();
    const one = openTab(device, BATTLE).act(...roll(1));
    const other = openTab(device, '#/battle?attacker=9&defender=9').act(...roll(2));
    one.catchUp();
    expect(facesIn(one)).toEqual([1, 2]);
    other.act(endTurn);
    one.catchUp();
    expect([facesIn(one), one.state.unsaved.battle]).toEqual([[1, 2], 'other-tab']);
  });
});

test.each(['choice', 'battle', 'progress'])(
  'a %s from a later release is named and left untouched',
  (part) => {
    const [key, text] = [`risk-dice-tutor:${part}`, '{"version":99,"data":{"new":true}}'];
    const device = shelf({ [key]: text });
    const tab = openTab(device, BATTLE);
    expect(tab.state.unsaved).toEqual({ [part]: 'later-release' });
    tab.act(...roll(1), finish('ties'), switchOption('commander', true));
    expect(device.read(key)).toBe(text);
    expect([facesIn(tab.reload()), finishedIn(tab.reload())]).toEqual([[1], ['ties']]);
  },
);

test('full storage is named at once, brings back nothing older, and is tried again', () => {
  const device = shelf();
  const before = openTab(device, BATTLE).act(...roll(1));
  device.isFull = true;
  expect(before.act(...roll(2)).state.unsaved.battle).toBe('refused');
  const tab = before.reload();
  expect([facesIn(tab), tab.state.unsaved.battle]).toEqual([[1, 2], 'refused']);

  device.isFull = false;
  tab.catchUp();
  expect([facesIn(openTab(device)), tab.state.unsaved.battle]).toEqual([[1, 2], null]);
});

describe('a reload keeps', () => {
  test('a battle’s half-tapped roll', () => {
    const tab = openTab(shelf(), BATTLE).act(enterFace('attacker', 6), enterFace('defender', 2));
    expect(tab.reload().state.battle.entered).toEqual({ attacker: [6], defender: [2] });
  });

  test('a roll left for another screen, its undo and the options', () => {
    const tab = openTab(shelf(), '#/roll?options=commander')
      .act(tapFace('attacker', 6), tapFace('attacker', 2), goTo('rules'))
      .reload();
    expect(tab.state.options).toEqual(['commander']);
    expect(tab.act(undoEntry).state.roll.entry.thrown.attacker).toEqual([6]);
  });

  test.each(['check', 'practice', 'first-roll', 'ties', 'pairing'])(
    'every question and answer of %s',
    (id) => {
      const random = seeded(3);
      const tab = openTab(shelf(), `#/learn/${id}`).act(enterActivity(id, random));
      for (let asked = 0; asked < 12; asked++) {
        const [question] = tab.state.learn.activities[id].ahead;
        if (question) {
          tab.act(giveAnswer(id, question.options[0] ?? [{ attacker: 1, defender: 1 }]));
        }
        expect(tab.reload().state.learn).toEqual(tab.state.learn);
        tab.act(moveOn(id, random));
      }
    },
  );
});

test('a visit of version 1 opens whole', () => {
  const { state } = openTab(
    shelf(),
    '#/rules',
    shelf({ 'risk-dice-tutor:visit': JSON.stringify(visit1) }),
  );
  const { options, roll, battle, activities } = visit1.data;
  expect(state).toMatchObject({ options, roll, battle, learn: { activities } });
});

test.each(['{', '{"version":1,"data":{"roll":7}}'])(
  'the corrupt visit %s is passed over',
  (text) => {
    const { state } = openTab(shelf(), '#/roll', shelf({ 'risk-dice-tutor:visit': text }));
    expect([state.roll.past, state.unsaved]).toEqual([[], {}]);
  },
);
