import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mainAction, nextBattle } from '../../../src/store/game/battle.js';
import { playCommander, selectDie } from '../../../src/store/game/change-die.js';
import { nextRoll } from '../../../src/store/game/dice.js';
import { forcesOf } from '../../../src/store/game/table.js';
import { cardFor } from '../../../src/store/game/turn.js';
import { switchOption } from '../../../src/store/settings.js';
import { board, logOf, taps } from '../game/play.js';
import { storeAt } from '../drive.js';
import version1 from './battle-v1.json';
import version2 from './battle-v2.json';
import version3 from './battle-v3.json';
import game1 from './game-v1.json';
import { openTab, shelf } from './tabs.js';

const shelfOf = (parts) =>
  shelf(
    Object.fromEntries(
      Object.entries(parts).map(([name, it]) => [`risk-dice-tutor:${name}`, JSON.stringify(it)]),
    ),
  );
const opened = (battle) => openTab(shelfOf({ battle }), '#/battle');
const openedWith = (fields) => opened({ version: 1, data: { ...version1.data, ...fields } });

test('battle 1 opens whole, as a turn of one battle', () => {
  const tutor = opened(version1);
  expect([tutor.inView.rules.variant, logOf(tutor).length, board(tutor).counts]).toEqual([
    'capital',
    2,
    '6 v 0',
  ]);
  expect(forcesOf(tutor.inView)).toEqual({ moved: '4', stayed: '2' });
});

test('battle 1 with no battle opens as no game', () => {
  const { state } = opened({ version: 1, data: null });
  expect([state.game, state.unsaved]).toEqual([storeAt().state.game, {}]);
});

test('battle 2 opens whole', () => {
  const tutor = opened(version2);
  expect(tutor.inView.battle).toMatchObject({ stopAt: '2', onward: ['4'], isOver: true });
  expect(logOf(tutor).map(({ faces }) => faces.attacker)).toEqual([
    [6, 4, 1],
    [2, 6, 5],
  ]);
  expect(board(tutor)).toEqual({ dice: '215 43', counts: '8 v 1', verdict: '0-2' });
});

test('battle 2 remembers a commander used in an earlier battle', () => {
  const tutor = opened({
    version: 2,
    data: [
      version2.data[1],
      { ...version2.data[1], calledOff: false, rounds: [{ attacker: [1], defender: [1] }] },
    ],
  });
  tutor.act(switchOption('commander', true), nextRoll, ...taps('111 22'));
  expect(board(tutor.act(selectDie('attacker', 0), playCommander)).verdict).toBe('2-0');
});

test('battle 3, game 1 and the choice open as one game, which outlasts its next move', () => {
  const choice = { version: 2, data: { box: 'us-1993', variant: 'classic', options: [] } };
  const device = shelfOf({ battle: version3, game: game1, choice });
  const tab = openTab(device, '#/battle');
  const { setsBefore, ...sums } = game1.data.turn;
  expect(tab.state).toMatchObject({
    game: { turn: sums, setsBefore, rules: choice.data },
    playedAt: game1.data.touchedAt,
  });
  expect([logOf(tab).length, board(tab)]).toEqual([
    2,
    { dice: '5', counts: '7 v 2', verdict: null },
  ]);

  tab.act(...taps('55 11'), mainAction, nextBattle);
  expect(openTab(device).state.game).toEqual(tab.state.game);
  expect([logOf(tab).length, cardFor(tab.state.game)]).toEqual([3, 'earned']);
  expect(JSON.parse(device.read('risk-dice-tutor:battle'))).toEqual({ version: 4 });
});

test('battle 3 keeps a count typed after its roll, and the rules that settled it', () => {
  const [fought] = version3.data.earlier;
  const entry = { ...fought.entry, variant: 'zombies', recount: { attacker: '12', defender: '3' } };
  const tab = opened({ version: 3, data: { ...version3.data, battle: { ...fought, entry } } });
  expect([board(tab).counts, logOf(tab).at(-1).variant]).toEqual(['12 v 3', 'zombies']);
});

test('a battle that its tab could not save is still found there', () => {
  const tab = shelfOf({ battle: { seen: null, mine: JSON.stringify(version3) } });
  const device = shelf();
  expect(board(openTab(device, '#/battle', tab)).counts).toBe('7 v 2');
  expect(board(openTab(device, '#/battle')).counts).toBe('7 v 2');
});

test('a lost count of sets is named as such, and the battle is kept', () => {
  const tab = openTab(shelfOf({ battle: version3, game: { version: 1, data: {} } }));
  expect([logOf(tab).length, tab.state.unsaved]).toEqual([2, { game: 'lost-sets' }]);
});

test.each([
  { version: 2, data: [{ start: 7 }, ...version2.data] },
  { version: 3, data: { ...version3.data, earlier: [{ rolls: 7 }, ...version3.data.earlier] } },
])('a corrupt part of battle $version is named, and the rest is kept', (stored) => {
  const tutor = opened(stored);
  expect([logOf(tutor).length, tutor.state.unsaved]).toEqual([2, { game: 'lost-battle' }]);
});

test.each([
  ['no rolls', { rounds: [] }],
  ['a 7', { rounds: [{ attacker: [7], defender: [1] }] }],
  [
    'a roll after the capture',
    { rounds: [...version1.data.rounds, { attacker: [1], defender: [1] }] },
  ],
  ['more dice than the variant allows', { variant: 'classic' }],
  [
    'a change to a die that is not there',
    {
      rounds: [
        { attacker: [1], defender: [1], changes: [{ option: 'commander', index: 1, face: 6 }] },
      ],
    },
  ],
  ['no armies', { start: null }],
])('a battle with %s is not opened', (_, fields) => {
  const tutor = openedWith(fields);
  expect([logOf(tutor), tutor.state.unsaved]).toEqual([[], { game: 'lost-battle' }]);
});

test('an impossible move in is asked again', () => {
  expect(forcesOf(openedWith({ movedIn: 6 }).inView)).toBeNull();
});

test('no corruption of a field opens as a battle with negative armies', () => {
  const field = fc.constantFrom(...Object.keys(version1.data));
  fc.assert(
    fc.property(field, fc.jsonValue(), (name, value) => {
      expect(board(openedWith({ [name]: value })).counts).not.toContain('-');
    }),
    { seed: 1, numRuns: 500 },
  );
});
