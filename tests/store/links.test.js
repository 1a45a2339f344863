import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseHash } from '../../src/store/address.js';
import { goTo, seek } from '../../src/store/navigation.js';
import { returnTo } from '../../src/store/open.js';
import { claimLosses, nextRoll, rollForMe, tapKey } from '../../src/store/table/dice.js';
import { resolveEntry } from '../../src/store/table/entry.js';
import { chooseVariant, switchOption } from '../../src/store/settings.js';
import { seeded } from '../seeded.js';
import { backOnShow } from '../../src/store/table/show.js';
import { board } from './table/play.js';
import { storeAt } from './drive.js';

const ROLL = 'attacker=6-4-1&defender=6-2';

test.each([
  '#/',
  '#/?variant=zombies',
  '#/steps',
  '#/steps?frame=5',
  '#/battle',
  '#/battle/more?attacker=5&defender=3',
  '#/roll?attacker=6-4&defender=6&unsettled=1',
  `#/roll/why?${ROLL}&frame=3`,
  `#/roll/dispute?${ROLL}&claim=0-2`,
  `#/roll/dispute?${ROLL}&claim=-2`,
  '#/roll?attacker=6-4-1&defender=6-2',
  '#/roll?attacker=6-4-1&defender=6-2&armies=5-3&variant=zombies&options=card-reroll,commander',
  '#/roll?attacker=6-4-1&defender=6-2&changes=card-reroll.2.5,commander.1.6&options=card-reroll,commander',
  '#/roll?attacker=7-x--2&defender=1&armies=-4-2',
  '#/roll?attacker=6&defender=1&armies=-3',
  '#/battle?attacker=10&defender=7&stop-at=3',
  '#/battle/odds?attacker=14&defender=3-2-4&dice=2-',
  '#/rules',
  '#/rules/ties?box=risiko',
  '#/learn',
  '#/learn/ties',
  '#/ask?q=who+wins%3F',
  '#/embed',
])('%s opens and is written back the same', (hash) => {
  const tutor = storeAt(hash);
  expect(tutor.state.faults).toEqual([]);
  expect(tutor.hash).toBe(hash);
});

test.each([
  ['attacker=7&defender=1', 'not-a-die-face'],
  ['attacker=2.5&defender=1', 'not-a-die-face'],
  ['attacker=-1&defender=1', 'not-a-die-face'],
  ['attacker=641&defender=1', 'not-a-die-face'],
  ['attacker=6-5-4-3&defender=1', 'too-many-dice'],
  ['attacker=6&defender=1&armies=-4-2', 'not-an-army-count'],
  ['attacker=6&defender=1&armies=5--2', 'not-an-army-count'],
  ['attacker=6&defender=1&armies=5-3-1', 'not-an-army-count'],
  ['attacker=6&defender=1&variant=constructor', 'unknown-variant'],
])('a roll with %s is ruled %s', (query, code) => {
  const { state } = storeAt(`#/roll?${query}`);
  expect(
    resolveEntry(state.shown.battle.entry, state.variant).violations.map((it) => it.code),
  ).toEqual([code]);
});

test.each([
  ['#/nowhere', 'view', 'home'],

  ['#/battle?options=nukes', 'options', 'battle'],
  ['#/roll?attacker=1&defender=1&changes=commander.1.6', 'changes', 'battle'],
  ['#/roll?attacker=1&defender=1&options=commander&changes=commander.2.6', 'changes', 'battle'],
])('%s has a faulty %s, and shows the %s screen', (hash, part, view) => {
  expect(storeAt(hash).state).toMatchObject({ faults: [{ part }], place: { view, subject: null } });
});

test('only the bare address uses the remembered variant, and no link changes it', () => {
  const tutor = storeAt().act(chooseVariant('risiko'));
  expect(tutor.open('#/roll?attacker=1&defender=1').state.variant).toBe('classic');
  expect(tutor.open('#/rules?variant=zombies').state.variant).toBe('zombies');
  expect(tutor.open('').state.variant).toBe('risiko');
});

test('a link to another battle keeps the one being fought', () => {
  const tutor = storeAt('#/battle?attacker=20&defender=20').act(rollForMe(seeded(1)), nextRoll);
  const { counts } = board(tutor);
  expect(tutor.hash).toBe('#/battle');
  expect(board(tutor.open('#/battle?attacker=3&defender=2')).counts).toBe('3 v 2');
  expect(board(tutor.open('#/battle?variant=zombies')).counts).toBe(counts);
  expect(board(tutor.open('#/roll')).counts).toBe(counts);
});

test('any address opens, and what is written back opens the same', () => {
  const param = fc.tuple(
    fc.constantFrom(
      'attacker',
      'defender',
      'armies',
      'options',
      'changes',
      'variant',
      'q',
      'unsettled',
      'claim',
      'frame',
    ),
    fc.string(),
  );
  const hash = fc
    .tuple(
      fc.constantFrom('roll', 'roll/why', 'roll/dispute', 'steps', 'battle', 'ask', 'rules/%', ''),
      fc.array(param),
    )
    .map(([path, params]) => `#/${path}?${params.map((it) => it.join('=')).join('&')}`);
  fc.assert(
    fc.property(fc.oneof(hash, fc.string()), (link) => {
      const { state, hash: written } = storeAt(link);
      expect(storeAt(written).state).toMatchObject({ place: state.place, variant: state.variant });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('the link to a changed roll gives its verdict even after the option went off', () => {
  const tutor = storeAt('#/roll?attacker=1&defender=3&options=commander&changes=commander.1.6');
  const { state } = storeAt(
    tutor.open('#/battle').act(backOnShow, switchOption('commander', false)).hash,
  );
  expect(state.faults).toEqual([]);
  expect(resolveEntry(state.shown.battle.entry, state.variant).losses).toEqual({
    attacker: 0,
    defender: 1,
  });
});

test('half a round survives going back to its battle, but not opening another', () => {
  const link = '#/battle?attacker=8&defender=5';
  const tutor = storeAt(link).act(tapKey('attacker', 6), goTo('rules'));
  expect(tutor.open(link).state.shown.battle.entry.thrown.attacker).toEqual([6]);
  expect(
    tutor.open('#/battle?attacker=2&defender=5').state.shown.battle.entry.thrown.attacker,
  ).toEqual([]);
});

test('the bare address is home', () => {
  expect(storeAt('').state.place).toEqual({ view: 'home', subject: null });
});

test('only the link to a dispute carries the claim', () => {
  const tutor = storeAt(`#/roll/dispute?${ROLL}`).act(
    claimLosses('attacker', 0),
    claimLosses('defender', 2),
  );
  expect(storeAt(tutor.hash).state.claim).toEqual({ attacker: 0, defender: 2 });
  expect(tutor.act(goTo('battle')).hash).toBe(`#/roll?${ROLL}`);
});

test.each(['claim=9-x', 'claim=', 'frame=0', 'frame=-1', 'frame=1.5', 'frame=x'])(
  '%s is left out',
  (param) => {
    expect(storeAt(`#/roll/dispute?${ROLL}&${param}`).hash).toBe(`#/roll/dispute?${ROLL}`);
  },
);

describe('Back', () => {
  const backTo = (hash) => returnTo(parseHash(hash));

  test('keeps a variant chosen since', () => {
    const tutor = storeAt(`#/roll?${ROLL}`);
    const left = tutor.hash;
    tutor.act(goTo('rules'), chooseVariant('zombies'), backTo(left));
    expect(tutor.hash).toBe(`${left}&variant=zombies`);
  });

  test('returns to the step that was left', () => {
    const tutor = storeAt(`#/roll/why?${ROLL}`).act(seek(4));
    const left = tutor.hash;
    expect(tutor.act(goTo('rules', 'ties')).state.cursor).toBe(0);
    expect(tutor.act(backTo(left)).state).toMatchObject({
      place: { view: 'battle', subject: 'why' },
      cursor: 4,
    });
  });

  test('returns to an open dispute, with its claim', () => {
    const link = `#/roll/dispute?${ROLL}&claim=0-2`;
    expect(storeAt(link).act(goTo('rules', 'ties'), backTo(link)).hash).toBe(link);
  });

  test('keeps dice entered since', () => {
    const tutor = storeAt('#/roll').act(tapKey('attacker', 3), goTo('rules'));
    expect(tutor.act(backTo(`#/roll?${ROLL}`)).hash).toBe('#/roll?attacker=3&defender=');
  });
});
