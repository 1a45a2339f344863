import { expect, test } from 'vitest';
import { showPart } from '../../../src/store/game/turn.js';
import { editSetUp, startFirstTurn } from '../../../src/store/set-up.js';
import { openTab, shelf } from './tabs.js';

test('a set-up half done outlasts a restart, as version 1', () => {
  const device = shelf();
  const data = { players: 4, wantsMissions: true, step: 3 };
  openTab(device, '#/setup').act(editSetUp(data));
  expect(JSON.parse(device.read('risk-dice-tutor:setup'))).toEqual({ version: 1, data });
  expect(openTab(device).state.setUp).toEqual(data);
});

test('so do the game’s goal and the part of the turn', () => {
  const device = shelf();
  openTab(device, '#/setup').act(startFirstTurn('two'), showPart('fortify'));
  expect(openTab(device).state.game).toMatchObject({ way: 'two', turn: { part: 'fortify' } });
});
