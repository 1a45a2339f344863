import { expect, test } from 'vitest';
import { mainAction, nextBattle } from '../../../src/store/game/battle.js';
import { rollForMe, rollToEnd } from '../../../src/store/game/dice.js';
import { nextTurn } from '../../../src/store/game/turn.js';
import { undo } from '../../../src/store/history.js';
import { decode, encode } from '../../../src/store/saved/format.js';
import { GAME_FORMAT } from '../../../src/store/saved/game.js';
import { seeded } from '../../seeded.js';
import { board, logOf, taps, trade } from '../game/play.js';
import version2 from './game-v2.json';
import { openTab, shelf } from './tabs.js';

const KEY = 'risk-dice-tutor:game';
const opened = (stored) => openTab(shelf({ [KEY]: JSON.stringify(stored) }), '#/battle');
const withParts = (parts) => ({
  version: 2,
  data: { ...version2.data, game: { ...version2.data.game, ...parts } },
});

test('version 2 opens whole, and is what is written', () => {
  const tab = opened(version2);
  expect([board(tab), logOf(tab).length, tab.state.game.setsBefore]).toEqual([
    { dice: '5', counts: '7 v 2', verdict: null },
    2,
    1,
  ]);
  const { value } = decode(GAME_FORMAT, JSON.stringify(version2));
  expect(JSON.parse(encode(GAME_FORMAT, value))).toEqual(version2);
});

const { turn, dice } = version2.data.game;

test.each([
  ['the count of sets', withParts({ setsBefore: -1 }), 'lost-sets', 2, null],
  ['a battle', withParts({ turn: { ...turn, battles: [7] } }), 'lost-battle', 1, 1],
  ['the dice', withParts({ dice: { ...dice, settledBy: 'classic' } }), 'lost-battle', 1, 1],
  ['the history', { version: 2, data: { ...version2.data, history: [7] } }, 'lost-history', 2, 1],
  ['two pieces', withParts({ setsBefore: 'x', battle: 7 }), 'lost-all', 1, null],
  ['the rules', withParts({ rules: { variant: 'moon' } }), 'lost-all', 2, 1],
  ['everything', { version: 2, data: 7 }, 'lost-all', 0, null],
])('damage to %s is named, and the rest is kept', (_, stored, loss, rolls, sets) => {
  const tab = opened(stored);
  const { unsaved, game } = tab.state;
  expect([unsaved, logOf(tab).length, game.setsBefore]).toEqual([{ game: loss }, rolls, sets]);
});

test('the count of sets, and the way back through a turn’s end, outlast a restart', () => {
  const device = shelf();
  const { game } = openTab(device, '#/turn').act(trade(), ...taps('641 62')).state;
  openTab(device, '#/turn').act(nextTurn);
  const later = openTab(device, '#/turn');
  expect(later.state.game).toMatchObject({ setsBefore: 1, turn: { trades: [] } });
  expect(later.act(undo).state.game).toEqual(game);
});

test('two tabs keep one count', () => {
  const device = shelf();
  const [one, other] = [openTab(device, '#/turn'), openTab(device, '#/turn')];
  one.act(trade(), nextTurn);
  other.catchUp();
  other.act(trade(), nextTurn);
  one.catchUp();
  expect(one.state.game.setsBefore).toBe(2);
});

test('a move after a long battle adds as little to what is stored as one after a short battle', () => {
  const [short, long] = [100, 4000].map((armies) => {
    const device = shelf();
    const link = `#/battle?attacker=${armies}&defender=${armies * 2}&stop-at=${armies / 2}`;
    const tab = openTab(device, link).act(rollToEnd(seeded(1)), mainAction, nextBattle);
    const before = device.read(KEY).length;
    tab.act(...Array(10).fill(rollForMe(seeded(2))));
    return device.read(KEY).length - before;
  });
  expect(long).toBe(short);
});
