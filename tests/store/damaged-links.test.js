import { describe, expect, test } from 'vitest';
import { ask, confirmReading } from '../../src/store/navigation.js';
import { verdictOn } from '../../src/store/game/table.js';
import { storeAt } from './drive.js';

const LINKS = [
  '#/roll?attacker=6-4-1&defender=6-2&variant=zombies',
  '#/roll?attacker=6-4-1&defender=6-2&armies=9-4',
  '#/roll?attacker=3-2-1&defender=5-4&options=commander&changes=commander.1.6',
  '#/roll/dispute?attacker=6&defender=6&claim=0-1',
  '#/battle?attacker=10&defender=7&stop-at=3',
  '#/rules/ties?variant=risiko',
  '#/rules/ties',
  '#/rules/reinforcements?territories=14&continents=north-america,australia&box=any',
  '#/learn/ties',
];

const DELIVERIES = {
  'as HTML': (link) => link.replaceAll('&', '&amp;'),
  'as HTML twice': (link) => link.replaceAll('&', '&amp;amp;'),
  'with numbered entities': (link) => link.replaceAll('&', '&#038;'),
  'in capitals': (link) => link.toUpperCase(),
  'with = encoded': (link) => link.replaceAll('=', '%3D'),
  'with & encoded': (link) => link.replaceAll('&', '%26'),
  'encoded whole': (link) => `#${encodeURIComponent(link.slice(1))}`,
  'with long dashes': (link) => link.replaceAll(/(?<=\d)-/g, '%E2%80%93'),
  ...Object.fromEntries(
    [
      '.',
      ')',
      '!',
      ').',
      ',',
      '?',
      '"',
      '%20',
      '%29',
      '/',
      '?utm_source=x',
      '&utm_source=x&fbclid=1',
      '&variation=b&default=1&attribution=x&s=&a=',
      '.?utm_source=x',
      '#.share',
    ].map((end) => [`followed by ${end}`, (link) => link + end]),
  ),
};

test.each(LINKS)('the clean link %s opens whole', (link) => {
  const { state, hash } = storeAt(link);
  expect([state.page.faults, hash.split('?')[0]]).toEqual([[], link.split('?')[0]]);
});

describe.each(Object.entries(DELIVERIES))('delivered %s', (_, deliver) => {
  test.each(LINKS)('%s opens as the clean link does', (link) => {
    expect(storeAt(deliver(link)).state).toEqual(storeAt(link).state);
  });
});

test.each([
  ['attacker=6-4-1&defender=6-', 'link', 'defender=6-'],
  ['attacker=6-4-1&defender=6…', 'link', 'defender=6…'],
  ['attacker=6-4-1&defender=6...', 'link', 'defender=6...'],
  ['attacker=6&defender=6&varia', 'link', 'varia='],
  ['attacker=6&defender=6&varant=zombies', 'link', 'varant=zombies'],
  ['attacker=6&defender=6&varient=zombies', 'link', 'varient=zombies'],

  ['attacker=6&defender=6&defender=5', 'link', 'defender=5'],
  ['attacker=3&defender=5&options=commander&changes=commander.1', 'changes', 'commander.1'],
])('#/roll?%s names its damage and gives no verdict', (query, part, value) => {
  const { state, inView } = storeAt(`#/roll?${query}`);
  expect(state.page.faults).toEqual([{ part, value }]);
  expect(verdictOn(inView)).toBeNull();
});

test.each(['Who wins a tie?', 'A & B = 50%', 'wait...', '6 5 vs 4 (again).', 'is #1 best'])(
  'the question %j survives its own link',
  (query) => {
    expect(storeAt(storeAt().act(ask(query)).hash).state.page.query).toBe(query);
  },
);

test.each([
  { kind: 'roll', attacker: [6, 5], defender: [4], armies: { attacker: 3, defender: null } },
  { kind: 'battle', attacker: 10, defender: 7, stopAt: 3 },
  { kind: 'route', attacker: 14, defenders: [3, 2] },
  { kind: 'dice', attacker: 3, defender: 2 },
  { kind: 'rule', id: 'ties' },
])('a link keeps the reading that was confirmed: %j', (reading) => {
  const { hash } = storeAt().act(ask('3 vs 2'), confirmReading(reading));
  expect(storeAt(hash).state.page.reading).toEqual(reading);
});
