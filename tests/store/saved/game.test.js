import { expect, test } from 'vitest';
import { editTurn, undoTurn } from '../../../src/store/game/actions.js';
import { decode, encode } from '../../../src/store/saved/format.js';
import { GAME_FORMAT } from '../../../src/store/saved/game.js';
import { nextTurn } from '../../../src/store/table/battle.js';
import { storeAt } from '../drive.js';
import version1 from './game-v1.json';
import { openTab, shelf } from './tabs.js';

const trade = editTurn({ trades: [{ kind: null, isLate: false }] });

test('version 1 opens whole, and is what is written', () => {
  const { state } = storeAt().act(decode(GAME_FORMAT, JSON.stringify(version1)));
  expect(JSON.parse(encode(GAME_FORMAT, state))).toEqual(version1);
});

test('the count of sets, and the way back through a turn’s end, outlast a restart', () => {
  const device = shelf();
  openTab(device, '#/turn').act(trade, nextTurn);
  const later = openTab(device, '#/turn');
  expect(later.state.game.turn).toMatchObject({ setsBefore: 1, trades: [] });
  expect(later.act(undoTurn).state.game.turn).toMatchObject({ setsBefore: 0, trades: [{}] });
});

test('two tabs keep one count', () => {
  const device = shelf();
  const [one, other] = [openTab(device, '#/turn'), openTab(device, '#/turn')];
  one.act(trade, nextTurn);
  other.catchUp();
  other.act(trade, nextTurn);
  one.catchUp();
  expect(one.state.game.turn.setsBefore).toBe(2);
});
