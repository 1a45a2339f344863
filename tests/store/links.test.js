import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nextRoll, rollForMe, tapKey } from '../../src/store/game/dice.js';
import { verdictOn, violationsIn } from '../../src/store/game/table.js';
import { claimLosses, editPage, goTo, seek } from '../../src/store/navigation.js';
import { chooseBox, chooseVariant, switchOption } from '../../src/store/settings.js';
import { seeded } from '../seeded.js';
import { storeAt } from './drive.js';
import { board, taps, toTab } from './game/play.js';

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
  '#/rules/reinforcements?territories=14&continents=north-america,australia&box=any',
  '#/rules/card-sets?cards=wild,cavalry,cavalry&box=risiko',
  '#/rules/borders?places=alaska,northwest-territory&box=any',
  '#/rules/armies-needed?defenders=3-2-4&box=any&variant=zombies',
  '#/learn',
  '#/learn/ties',
  '#/ask?q=who+wins%3F',
  '#/embed',
])('%s opens and is written back the same', (hash) => {
  const tutor = storeAt(hash);
  expect(tutor.state.page.faults).toEqual([]);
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
  ['attacker=9&defender=1&options=commander&changes=commander.1.6', 'not-a-die-face'],
])('a roll with %s is ruled %s', (query, code) => {
  const { inView } = storeAt(`#/roll?${query}`);
  expect([verdictOn(inView), violationsIn(inView)]).toMatchObject([null, [{ code }]]);
});

test.each([
  ['#/nowhere', 'view', 'home'],

  ['#/battle?options=nukes', 'options', 'battle'],
  ['#/roll?attacker=1&defender=1&changes=commander.1.6', 'changes', 'battle'],
  ['#/roll?attacker=1&defender=1&options=commander&changes=commander.2.6', 'changes', 'battle'],
])('%s has a faulty %s, and shows the %s screen', (hash, part, view) => {
  expect(storeAt(hash).state.page).toMatchObject({ faults: [{ part }], view, subject: null });
});

test('only the bare address uses the remembered variant, and no link changes it', () => {
  const tutor = storeAt().act(chooseVariant('risiko'));
  expect(tutor.open('#/roll?attacker=1&defender=1').inView.rules.variant).toBe('classic');
  expect(tutor.open('#/rules?variant=zombies').inView.rules.variant).toBe('zombies');
  expect(tutor.open('').inView.rules.variant).toBe('risiko');
});

test('a link to another battle keeps the one being fought', () => {
  const tutor = storeAt('#/battle?attacker=20&defender=20').act(rollForMe(seeded(1)), nextRoll);
  const { counts } = board(tutor);
  expect(tutor.hash).toBe('#/battle');
  expect(board(tutor.open('#/battle?attacker=3&defender=2')).counts).toBe('3 v 2');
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
      const seen = ({ state: { page }, inView }) => [page.view, page.subject, inView.rules.variant];
      expect(seen(storeAt(storeAt(link).hash))).toEqual(seen(storeAt(link)));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('the link to a changed roll gives its verdict even after the option went off', () => {
  const tutor = storeAt('#/roll?attacker=1&defender=3&options=commander&changes=commander.1.6');
  const { state, inView } = storeAt(tutor.act(switchOption('commander', false)).hash);
  expect([state.page.faults, verdictOn(inView).losses]).toEqual([[], { attacker: 0, defender: 1 }]);
});

test('half a roll is found again at its battle’s link, and not at another', () => {
  const link = '#/battle?attacker=8&defender=5';
  const tutor = storeAt(link).act(tapKey('attacker', 6), goTo('rules'));
  expect(board(tutor.open(link)).dice).toBe('6');
  expect(board(tutor.open('#/battle?attacker=2&defender=5')).dice).toBe('');
});

describe('a tool’s entries', () => {
  test('are those of the link, and never left over', () => {
    const link = '#/ask?q=14+territories';
    const tutor = storeAt(link).act(editPage({ entries: { territories: '30' } }));
    expect(storeAt(tutor.entry).state.page.entries).toEqual({ territories: '30' });
    expect(tutor.open(link).state.page.entries).toBeNull();
  });

  test('that name nothing on the board are damage', () => {
    const { page } = storeAt('#/rules/reinforcements?territories=14&continents=atlantis').state;
    expect(page).toMatchObject({ entries: null, faults: [{ value: 'continents=atlantis' }] });
  });

  test('worked out with no box are shown so to a reader who has one', () => {
    const { hash } = storeAt('#/rules/reinforcements').act(
      editPage({ entries: { territories: 8 } }),
    );
    expect(storeAt().act(chooseBox('risiko')).open(hash).inView.rules.box).toBeNull();
  });
});

test('the bare address is home', () => {
  expect(storeAt('').state.page).toMatchObject({ view: 'home', subject: null });
});

test('only the link to a dispute carries the claim', () => {
  const tutor = storeAt(`#/roll/dispute?${ROLL}`).act(
    claimLosses('attacker', 0),
    claimLosses('defender', 2),
  );
  expect(storeAt(tutor.hash).state.page.claim).toEqual({ attacker: 0, defender: 2 });
  expect(tutor.act(goTo('battle')).hash).toBe(`#/roll?${ROLL}`);
});

test.each(['claim=9-x', 'claim=', 'frame=0', 'frame=-1', 'frame=1.5', 'frame=x'])(
  '%s is left out',
  (param) => {
    expect(storeAt(`#/roll/dispute?${ROLL}&${param}`).hash).toBe(`#/roll/dispute?${ROLL}`);
  },
);

describe('Back', () => {
  test('returns to the game as it now is, and not as its address had it', () => {
    const tutor = storeAt('#/roll').act(chooseVariant('zombies'), ...taps('6'));
    const left = tutor.entry;
    const { game } = tutor.act(chooseVariant('classic'), ...taps('5'), goTo('rules')).state;
    expect([tutor.open(left).hash, tutor.state.game]).toEqual([
      '#/roll?attacker=6-5&defender=',
      game,
    ]);
    expect(tutor.state.page.preview).toBeNull();
  });

  test('returns to a link as it was left, whatever was chosen since', () => {
    const tutor = storeAt('#/battle')
      .act(...taps('6'))
      .open('#/battle?attacker=9&defender=3-2');
    const { entry, inView } = tutor.act(...taps('64'));
    expect(tutor.act(toTab('rules'), chooseBox('risiko')).open(entry).inView).toEqual(inView);
  });

  test('returns to the step that was left', () => {
    const tutor = storeAt(`#/roll/why?${ROLL}`).act(seek(4));
    const left = tutor.entry;
    expect(tutor.act(goTo('rules', 'ties')).state.page.cursor).toBe(0);
    expect(tutor.open(left).state.page).toMatchObject({
      view: 'battle',
      subject: 'why',
      cursor: 4,
    });
  });

  test('returns to an open dispute, with its claim', () => {
    const link = `#/roll/dispute?${ROLL}&claim=0-2`;
    const tutor = storeAt(link);
    const left = tutor.entry;
    expect(tutor.act(goTo('rules', 'ties')).open(left).hash).toBe(link);
  });
});
