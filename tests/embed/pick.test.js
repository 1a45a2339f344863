import { expect, test } from 'vitest';
import { attributesOf, firstPick } from '../../src/app/embed-page/pick.js';
import { goTo } from '../../src/store/navigation.js';
import { gameInView } from '../../src/store/state.js';
import { storeAt } from '../store/drive.js';

test.each([
  [
    '#/rules/move-in?variant=risiko',
    'rules/move-in',
    { rule: 'move-in', box: 'risiko', layout: 'board' },
  ],
  ['#/rules/reference', 'rules/reference', { rule: 'reference' }],
  ['#/rules/topic/cards', 'rules/topic/cards', { rule: 'topic/cards' }],
  ['#/rules/card-sets', 'rules/card-sets', { rule: 'card-sets', heading: 'none' }],
  ['#/learn/south-america', 'learn/south-america', { lesson: 'south-america' }],
  ['#/turn', 'turn', { view: 'turn' }],
  ['#/learn/capture', 'learn/capture', { lesson: 'capture' }],
  [
    '#/roll?attacker=3-2&defender=5&armies=5-3&options=commander&changes=commander.1.6',
    'roll',
    {
      attacker: '3-2',
      defender: '5',
      armies: '5-3',
      options: 'commander',
      changes: 'commander.1.6',
      layout: 'board',
    },
  ],
  [
    '#/battle?attacker=14&defender=3-2&stop-at=3&options=card-reroll',
    'battle',
    { view: 'battle', attacker: '14', defender: '3-2', 'stop-at': '3', options: 'card-reroll' },
  ],
])('embedding %s keeps all that it shows', (hash, from, attributes) => {
  const { state } = storeAt(hash).act(goTo('embed', from));
  expect(attributesOf(firstPick(state), gameInView(state).rules)).toEqual({
    ...attributes,
    loading: 'tap',
  });
});
