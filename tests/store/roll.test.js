import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { VARIANT_IDS } from '../../src/rules/variant.js';
import { parseHash } from '../../src/store/address.js';
import { goTo } from '../../src/store/navigation.js';
import { open } from '../../src/store/open.js';
import {
  changeDie,
  claimLosses,
  nextRoll,
  removeSelectedDie,
  rollForMe,
  selectDie,
  setArmies,
  settle,
  showRoll,
  startNewTurn,
  tapFace,
  undoChange,
  undoEntry,
} from '../../src/store/roll/actions.js';
import { diceOf, resolveEntry, settledRoll } from '../../src/store/roll/selectors.js';
import { givenRoll } from '../../src/store/roll/state.js';
import { chooseVariant, switchOption } from '../../src/store/settings.js';
import { inOrder } from '../../src/store/state.js';
import { landingOn, seeded } from '../seeded.js';
import { storeAt } from './drive.js';

const attack = (...faces) => faces.map((face) => tapFace('attacker', face));
const defend = (...faces) => faces.map((face) => tapFace('defender', face));
const armies = (attacker, defender) => [
  setArmies('attacker', attacker),
  setArmies('defender', defender),
];
const verdictIn = ({ state }) => settledRoll(state.roll.entry, state.variant);
const attackDice = ({ state }) => diceOf(state.roll.entry).attacker;
const keypad = () => storeAt('#/roll');
const MOST_DICE = { attacker: null, defender: null };
const FULL = '#/roll?attacker=6-4-1&defender=6-2';

test('two stores share nothing', () => {
  const untouched = keypad();
  keypad().act(...attack(3));
  expect(untouched.hash).toBe('#/roll');
});

describe('slots', () => {
  test('there is no verdict until the last is filled, in any order between the sides', () => {
    const tutor = keypad();
    for (const tap of [...defend(5), ...attack(1, 2), ...defend(1)]) {
      expect(verdictIn(tutor.act(tap))).toBeNull();
    }
    expect(verdictIn(tutor.act(...attack(6))).losses).toEqual({ attacker: 0, defender: 2 });
  });

  test('fewer dice are settled on request, once each side has one', () => {
    const tutor = keypad().act(...attack(6, 2), settle, ...defend(5));
    expect(verdictIn(tutor)).toBeNull();
    expect(verdictIn(tutor.act(settle)).losses).toEqual({ attacker: 0, defender: 1 });
  });

  test('few armies leave fewer', () => {
    const tutor = keypad().act(...armies('3', '1'), ...attack(2, 1), ...defend(5));
    expect(verdictIn(tutor).armiesLeft).toEqual({ attacker: 2, defender: 1 });
  });

  test('a variant can add one', () => {
    const tutor = keypad().act(chooseVariant('risiko'), ...attack(6, 4, 1), ...defend(6, 2));
    expect(verdictIn(tutor)).toBeNull();
    expect(verdictIn(tutor.act(...defend(1))).losses).toEqual({ attacker: 2, defender: 1 });
  });

  test('a key on a full side changes nothing, and does not hold up the other side', () => {
    const tutor = keypad().act(...attack(6, 4, 1));
    const before = tutor.state.roll;
    expect(tutor.act(...attack(5)).state.roll).toEqual({ ...before, refused: 'attacker' });
    expect(tutor.act(...defend(6, 2)).hash).toBe(FULL);
    expect(tutor.state.roll.refused).toBeNull();
  });

  test('a picked die is changed by its own side’s keys only', () => {
    const tutor = storeAt(FULL).act(selectDie('attacker', 1), ...defend(3), ...attack(5));
    expect(tutor.hash).toBe('#/roll?attacker=6-5-1&defender=6-2');
  });

  test('removing a die opens its slot and withdraws the verdict', () => {
    const tutor = storeAt(FULL).act(selectDie('attacker', 0), removeSelectedDie);
    expect(tutor.hash).toBe('#/roll?attacker=4-1&defender=6-2&unsettled=1');
    expect(verdictIn(tutor)).toBeNull();
  });
});

describe('one roll after another', () => {
  test('the armies that remain are carried forward', () => {
    expect(storeAt(`${FULL}&armies=5-3`).act(nextRoll).hash).toBe('#/roll?armies=4-2');
  });

  test('but not past a capture', () => {
    expect(storeAt('#/roll?attacker=6&defender=1&armies=5-1').act(nextRoll).hash).toBe('#/roll');
  });

  test('dice that were never settled cost nothing', () => {
    const tutor = keypad().act(...armies('5', '3'), ...attack(6), ...defend(1), nextRoll);
    expect(tutor.hash).toBe('#/roll?armies=5-3');
  });

  test('a key on a settled roll starts the next, and the last losses are kept', () => {
    const tutor = storeAt(`${FULL}&armies=5-3`).act(...attack(2));
    expect(tutor.hash).toBe('#/roll?attacker=2&defender=&armies=4-2');
    expect(tutor.state.roll.entry.lastLosses).toEqual({ attacker: 1, defender: 1 });
  });

  test('a short roll never mixes with the next', () => {
    const tutor = keypad().act(
      ...attack(6, 2),
      ...defend(5),
      settle,
      ...attack(1, 4, 3),
      ...defend(3, 4),
    );
    expect(verdictIn(tutor).faces).toEqual({ attacker: [1, 4, 3], defender: [3, 4] });
  });

  test('a key that the armies left do not allow starts nothing', () => {
    const link = '#/roll?attacker=1&defender=6&armies=2-3';
    const tutor = storeAt(link).act(...attack(4));
    expect([tutor.hash, tutor.state.roll.refused]).toEqual([link, 'attacker']);
  });

  test('Undo goes back action by action, across rolls, with the armies', () => {
    const tutor = storeAt('#/roll?armies=9-9');
    const actions = [
      ...attack(6, 4, 1),
      ...defend(6, 2),
      ...attack(3),
      ...defend(5),
      settle,
      nextRoll,
    ];
    const seen = actions.map((action) => {
      const before = [tutor.hash, verdictIn(tutor)];
      tutor.act(action);
      return before;
    });
    expect(tutor.hash).toBe('#/roll?armies=7-8');
    for (const before of seen.toReversed()) {
      expect([tutor.act(undoEntry).hash, verdictIn(tutor)]).toEqual(before);
    }
  });

  test('typed counts are one step to undo, and Undo stops at the start', () => {
    const tutor = keypad().act(...attack(6), setArmies('attacker', '1'), ...armies('12', '3'));
    expect(tutor.act(undoEntry).hash).toBe('#/roll?attacker=6&defender=');
    expect(tutor.act(undoEntry, undoEntry).hash).toBe('#/roll');
  });

  test('ten mixed rolls, with slips put right, give ten verdicts and the right armies', () => {
    const tutor = keypad().act(...armies('14', '10'));
    const rolls = [
      [[...attack(6, 4, 1), ...defend(6, 2)], 13, 9],
      [[...attack(6, 2), ...defend(5), settle], 13, 8],
      [[...attack(1), ...defend(3), ...attack(4), ...defend(4), ...attack(3)], 11, 8],
      [[...defend(2, 2), ...attack(3), settle], 11, 7],
      [[...attack(5, 1), undoEntry, ...attack(5, 2), ...defend(4, 4)], 11, 5],
      [[...attack(2, 2, 2, 6), ...defend(2), settle], 10, 5],
      [[...attack(3, 3, 1), ...defend(1, 2), selectDie('defender', 0), ...defend(6)], 9, 4],
      [[nextRoll, ...defend(1), ...attack(1), settle], 8, 4],
      [[...attack(6, 6, 6), ...defend(6, 6), undoEntry, ...defend(5)], 7, 3],
      [[...attack(5, 4), ...defend(3, 3), settle], 7, 1],
    ];
    for (const [taps, attacker, defender] of rolls) {
      expect(verdictIn(tutor.act(...taps)).armiesLeft).toEqual({ attacker, defender });
    }
    expect(tutor.act(nextRoll).hash).toBe('#/roll?armies=7-1');
  });

  test('dice rolled for you come from the armies that remain', () => {
    const tutor = storeAt(`${FULL}&armies=4-2`).act(rollForMe(MOST_DICE, landingOn(5, 3, 4)));
    expect(tutor.hash).toBe('#/roll?attacker=5-3&defender=4&armies=3-1');
  });

  test('a claim does not outlast its roll', () => {
    const tutor = storeAt(FULL).act(claimLosses('attacker', 2), nextRoll);
    expect(tutor.state.roll.claim).toEqual({ attacker: null, defender: null });
  });
});

describe.each([
  ['a link', open(parseHash(FULL))],
  [
    'typed text',
    inOrder(goTo('roll'), showRoll(givenRoll({ attacker: [6, 4, 1], defender: [6, 2] }))),
  ],
])('a roll from %s', (_, give) => {
  const nextLegalRoll = [...attack(6, 5, 3), ...defend(4, 2)];

  test('costs no armies typed afterwards', () => {
    const tutor = keypad().act(give, ...armies('4', '2'));
    expect(verdictIn(tutor).losses).toEqual({ attacker: 1, defender: 1 });
    expect(verdictIn(tutor.act(...nextLegalRoll)).armiesLeft).toEqual({ attacker: 4, defender: 0 });
  });

  test('keeps those typed before, even too few for its dice', () => {
    const tutor = keypad().act(...armies('2', '1'), give);
    expect(verdictIn(tutor).losses).toEqual({ attacker: 1, defender: 1 });
    expect(tutor.act(nextRoll).hash).toBe('#/roll?armies=2-1');
  });

  test('keeps what the roll before it cost, and Undo returns to that roll', () => {
    const tutor = keypad().act(...armies('9', '9'), ...nextLegalRoll);
    const own = tutor.hash;
    expect(tutor.act(give, nextRoll).hash).toBe('#/roll?armies=9-7');
    expect(tutor.act(undoEntry, undoEntry).hash).toBe(own);
  });
});

test('a short roll from a link is settled as given', () => {
  expect(verdictIn(storeAt('#/roll?attacker=6&defender=5')).losses).toEqual({
    attacker: 0,
    defender: 1,
  });
});

test('the worked example costs no armies', () => {
  const tutor = storeAt('#/steps').act(
    goTo('roll'),
    ...armies('4', '2'),
    ...attack(6, 5, 3),
    ...defend(4, 2),
  );
  expect(verdictIn(tutor).armiesLeft).toEqual({ attacker: 4, defender: 0 });
});

test('the user’s own roll does cost armies typed afterwards', () => {
  const tutor = keypad().act(...attack(6, 4, 1), ...defend(6, 2), ...armies('5', '3'), nextRoll);
  expect(tutor.hash).toBe('#/roll?armies=4-2');
});

describe('expert options', () => {
  const reroll = changeDie({ option: 'card-reroll', index: 0, face: 2 });
  const command = changeDie({ option: 'commander', index: 2, face: 6 });
  const expert = () => storeAt(`${FULL}&options=card-reroll,commander`);

  test('change nothing while off', () => {
    expect(storeAt(FULL).act(reroll, command).hash).toBe(FULL);
  });

  test('the card re-rolls once a roll', () => {
    const tutor = expert().act(reroll, changeDie({ option: 'card-reroll', index: 1, face: 6 }));
    expect(attackDice(tutor)).toEqual([2, 4, 1]);
    expect(attackDice(tutor.act(nextRoll, ...attack(1), ...defend(1), settle, reroll))).toEqual([
      2,
    ]);
  });

  test('the commander acts once a turn', () => {
    const tutor = expert().act(
      command,
      nextRoll,
      nextRoll,
      ...attack(1, 1, 1),
      ...defend(1, 1),
      command,
    );
    expect(attackDice(tutor)).toEqual([1, 1, 1]);
    expect(attackDice(tutor.act(startNewTurn, command))).toEqual([1, 1, 6]);
  });

  test('and a reload does not give it back', () => {
    const reloaded = storeAt(
      expert().act(command, nextRoll, ...attack(1, 1, 1), ...defend(1, 1)).hash,
    );
    expect(attackDice(reloaded.act(command))).toEqual([1, 1, 1]);
  });

  test('a change follows its die when another is taken back', () => {
    expect(attackDice(expert().act(command, selectDie('attacker', 1), removeSelectedDie))).toEqual([
      6, 6,
    ]);
  });

  test('switching an option off takes its change back', () => {
    expect(attackDice(expert().act(command, switchOption('commander', false)))).toEqual([6, 4, 1]);
  });
});

test('no run of taps reaches a verdict that disagrees with its dice, or a link that gives another', () => {
  const side = fc.constantFrom('attacker', 'defender');
  const face = fc.integer({ min: 1, max: 6 });
  const index = fc.integer({ min: 0, max: 2 });
  const option = fc.constantFrom('card-reroll', 'commander');
  const tap = fc.oneof(
    { weight: 8, arbitrary: fc.tuple(side, face).map((it) => tapFace(...it)) },
    { weight: 2, arbitrary: fc.constant(settle) },
    fc.tuple(side, index).map((it) => selectDie(...it)),
    fc.tuple(side, fc.constantFrom('', '1', '3', '12', '-2', 'x')).map((it) => setArmies(...it)),
    fc.constantFrom(nextRoll, undoEntry, removeSelectedDie, undoChange, startNewTurn),
    fc.constantFrom(...VARIANT_IDS).map(chooseVariant),
    fc.tuple(option, fc.boolean()).map((it) => switchOption(...it)),
    fc.record({ option, index, face: fc.constant(6) }).map(changeDie),
    fc.nat().map((seed) => (state) => rollForMe(MOST_DICE, seeded(seed))(state)),
  );

  function attackerLosses({ attacker, defender }, variant) {
    const highFirst = (faces) => faces.toSorted((a, b) => b - a);
    const [first, rest] = {
      'legacy-bunker': [1, 0],
      'legacy-ammo-shortage': [-1, 0],
      'legacy-fortified': [1, 1],
    }[variant] ?? [0, 0];
    const defense = highFirst(
      highFirst(defender).map((it, at) => Math.min(6, Math.max(1, it + (at === 0 ? first : rest)))),
    );
    return highFirst(attacker).filter((it, at) =>
      variant === 'zombies' ? it < defense[at] : it <= defense[at],
    ).length;
  }

  let verdicts = 0;
  fc.assert(
    fc.property(fc.array(tap, { minLength: 40, maxLength: 60 }), (taps) => {
      const tutor = keypad();
      for (const action of taps) {
        const verdict = verdictIn(tutor.act(action));
        const { roll, variant } = tutor.state;
        verdicts += Number(verdict !== null);
        const expected = verdict ? attackerLosses(diceOf(roll.entry), variant) : undefined;
        expect(verdict?.losses.attacker).toBe(expected);
        const linked = storeAt(tutor.hash);
        expect(verdictIn(linked)).toEqual(verdict);
        expect(resolveEntry(linked.state.roll.entry, variant)).toEqual(
          resolveEntry(roll.entry, variant),
        );
      }
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(verdicts).toBeGreaterThan(1000);
});
