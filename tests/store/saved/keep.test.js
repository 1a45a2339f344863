import { describe, expect, test } from 'vitest';
import {
  enterActivity,
  giveAnswer,
  moveOn,
  resetProgress,
} from '../../../src/store/learn/actions.js';
import { goTo } from '../../../src/store/navigation.js';
import { nextRoll } from '../../../src/store/game/dice.js';
import { nextTurn } from '../../../src/store/game/turn.js';
import { undo } from '../../../src/store/history.js';
import { parseHash } from '../../../src/store/links/address.js';
import { joinBattle } from '../../../src/store/preview.js';
import { openOldVisit } from '../../../src/store/saved/old-visit.js';
import { board, logOf, taps, toTab, trade } from '../game/play.js';
import { chooseBox, switchOption } from '../../../src/store/settings.js';
import { withFinished } from '../../../src/tutor/learn/progress.js';
import { seeded } from '../../seeded.js';
import { openTab, shelf } from './tabs.js';
import visit1 from './visit-v1.json';
import visit2 from './visit-v2.json';
import visit3 from './visit-v3.json';

const BATTLE = '#/battle?attacker=30&defender=30';
const finish =
  (id) =>
  ({ learn }) => ({ learn: { ...learn, progress: withFinished(learn.progress, id, 2) } });
const roll = (face) => [nextRoll, ...taps(`${face}${face}${face} 33`)];
const facesIn = (tab) => logOf(tab).map(({ faces }) => faces.attacker[0]);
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
    expect(other.state.unsaved.game).toBe('other-tab');

    other.choose(whose);
    expect([facesIn(other), facesIn(openTab(device))]).toEqual([kept, kept]);
    expect(other.state.unsaved.game).toBeNull();
  });

  test('ask before a linked battle joins a turn begun in the other', () => {
    const device = shelf();
    const planning = openTab(device, '#/battle?attacker=9&defender=9');
    const one = openTab(device, BATTLE).act(...roll(1));
    planning.catchUp();
    planning.act(...roll(2));
    expect(facesIn(openTab(device))).toEqual([1]);
    planning.act(joinBattle('this-turn'));
    one.catchUp();
    expect([facesIn(one), one.state.unsaved]).toEqual([[1, 2], {}]);
  });

  test('ask when one has traded a set and the other has rolled', () => {
    const device = shelf();
    const [one, other] = [openTab(device, '#/turn'), openTab(device, '#/battle')];
    one.act(trade());
    expect(other.act(...roll(1)).state.unsaved).toEqual({ game: 'other-tab' });
    expect(openTab(device).state.game.turn.trades).toHaveLength(1);
  });

  test('have nothing to ask when a box was chosen, and a game begun, while one slept', () => {
    const device = shelf();
    const asleep = openTab(device, '#/battle');
    const { game } = openTab(device, '#/turn').act(chooseBox('current'), trade()).state;
    asleep.catchUp();
    expect([asleep.state.game, asleep.state.unsaved]).toEqual([game, {}]);
  });

  test('share the end of a turn, and its Undo', () => {
    const device = shelf();
    const one = openTab(device, BATTLE).act(...roll(1));
    openTab(device, '#/battle').act(nextTurn);
    one.catchUp();
    expect([facesIn(one), facesIn(one.act(undo))]).toEqual([[], [1]]);
  });
});

test('text that cannot be read is named, and takes nothing from an open tab', () => {
  const device = shelf();
  const tab = openTab(device, BATTLE).act(...roll(1));
  device.write('risk-dice-tutor:game', '{"version":2,');
  expect(openTab(device).state.unsaved).toEqual({ game: 'lost-all' });
  tab.catchUp();
  expect([facesIn(tab), facesIn(openTab(device))]).toEqual([[1], [1]]);
});

test.each(['choice', 'game', 'progress'])(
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
  expect(before.act(...roll(2)).state.unsaved.game).toBe('refused');
  const tab = before.reload();
  expect([facesIn(tab), tab.state.unsaved.game]).toEqual([[1, 2], 'refused']);

  device.isFull = false;
  tab.catchUp();
  expect([facesIn(openTab(device)), tab.state.unsaved.game]).toEqual([[1, 2], null]);
});

describe('a reload keeps', () => {
  test('a linked battle’s half-tapped roll', () => {
    expect(
      board(
        openTab(shelf(), BATTLE)
          .act(...taps('6 2'))
          .reload(),
      ),
    ).toMatchObject({ dice: '6 2', counts: '30 v 30' });
  });

  test('a roll left for another screen, its undo and the options', () => {
    const tab = openTab(shelf(), '#/roll?options=commander')
      .act(...taps('62'), goTo('rules'))
      .reload()
      .act(toTab('battle'), undo);
    expect([tab.inView.rules.options, board(tab).dice]).toEqual([['commander'], '6']);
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

const reopened = (visit, link) =>
  openTab(shelf()).act(openOldVisit(parseHash(link), JSON.stringify(visit)));

test('a visit of version 1 opens with its lessons, and its battle as the game', () => {
  const tab = reopened(visit1, '#/rules');
  const { options, activities } = visit1.data;
  expect(tab.state).toMatchObject({
    game: { rules: { options }, battle: { stopAt: '3', announced: { attacker: 2 } } },
    learn: { activities },
  });
  expect(board(tab.act(toTab('battle')))).toEqual({ dice: '4', counts: '12 v 5', verdict: null });
});

test.each([
  ['#/battle?attacker=12&defender=5&stop-at=3&options=commander', '4'],
  ['#/roll?attacker=6-2&defender=5&armies=9-4&unsettled=1&options=commander', '62 5'],
])('a visit of version 1 is found at its old address %s', (link, dice) => {
  expect(board(reopened(visit1, link)).dice).toBe(dice);
});

test('a visit of version 2 is found at its old address, and hides no other link', () => {
  const recount = { attacker: '9', defender: '4' };
  const visit = structuredClone(visit2);
  Object.assign(visit.data.shown.battle.entry, { recount });
  expect(board(reopened(visit, '#/roll?attacker=6-4-1&defender=3-2'))).toEqual({
    dice: '641 32',
    counts: '9 v 4',
    verdict: '0-2',
  });
  expect(board(reopened(visit, '#/roll?attacker=1&defender=1')).dice).toBe('1 1');
});

test('a visit of version 3 opens whole, and is what is written', () => {
  const entry = { hash: '#/roll?attacker=6&defender=1', visit: JSON.stringify(visit3) };
  const tab = openTab(shelf(), entry);
  expect(tab.entry).toEqual(entry);
  expect([board(tab).verdict, board(tab.act(undo)).verdict]).toEqual(['0-1', '1-0']);
});

test.each(['{', '{"version":1,"data":{"roll":7}}', '{"version":3,"data":{"preview":7}}'])(
  'with the corrupt visit %s, the address still opens',
  (text) => {
    const hash = '#/roll?attacker=6&defender=6';
    const tabs = [
      openTab(shelf()).act(openOldVisit(parseHash(hash), text)),
      openTab(shelf(), { hash, visit: text }),
    ];
    expect(tabs.map((tab) => board(tab).verdict)).toEqual(['1-0', '1-0']);
  },
);
