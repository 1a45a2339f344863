import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { VARIANT_IDS } from '../../src/rules/variant.js';
import {
  backToLastRoll,
  mostDiceNext,
  rollFromLateDice,
  startOverflowRoll,
  startRollFromLateDice,
} from '../../src/store/next-roll.js';
import { dropOverflow, setPlayback, takeBack } from '../../src/store/roll-actions.js';
import {
  changeDie,
  nextRoll,
  rollForMe,
  selectDie,
  setArmies,
  startNewTurn,
  tapFace,
  undoChange,
} from '../../src/store/roll/actions.js';
import { diceOf, resolveEntry } from '../../src/store/roll/selectors.js';
import { chooseVariant, switchOption } from '../../src/store/settings.js';
import { landingOn, seeded } from '../seeded.js';
import { storeAt } from './drive.js';

const attack = (...faces) => faces.map((face) => tapFace('attacker', face));
const defend = (...faces) => faces.map((face) => tapFace('defender', face));
const resultOf = ({ state }) => resolveEntry(state.roll, state.variant);
const FULL = '#/roll?attacker=6-4-1&defender=6-2';

test('the first tap drops the example, with its armies', () => {
  const tutor = storeAt().act(...attack(3));
  expect(tutor.state.roll.isExample).toBe(false);
  expect(tutor.hash).toBe('#/roll?attacker=3&defender=');
});

test('five taps give a verdict, on the last frame', () => {
  const tutor = storeAt().act(...attack(1, 2, 6), ...defend(5, 1));
  expect(resultOf(tutor).losses).toEqual({ attacker: 0, defender: 2 });
  expect(tutor.state.roll.playback).toEqual({ cursor: null, playing: false });
});

test('two stores share nothing', () => {
  const untouched = storeAt();
  storeAt().act(...attack(3));
  expect(untouched.hash).toBe('#/roll');
});

test('a die is changed or taken back, and that ends a walk-through', () => {
  const tutor = storeAt(FULL).act(
    setPlayback({ cursor: 3, playing: true }),
    selectDie('attacker', 1),
    ...attack(5),
  );
  expect(tutor.hash).toBe('#/roll?attacker=6-5-1&defender=6-2');
  expect(tutor.state.roll.playback).toEqual({ cursor: null, playing: false });
  expect(tutor.act(selectDie('attacker', 0), takeBack('attacker'), takeBack('defender')).hash).toBe(
    '#/roll?attacker=5-1&defender=6',
  );
});

describe('one roll after another', () => {
  test('the armies that remain are carried forward', () => {
    expect(storeAt(`${FULL}&armies=5-3`).act(nextRoll).hash).toBe(
      '#/roll?attacker=&defender=&armies=4-2',
    );
  });

  test('but not past a capture, nor out of the example', () => {
    expect(storeAt('#/roll?attacker=6&defender=1&armies=5-1').act(nextRoll).hash).toBe(
      '#/roll?attacker=&defender=',
    );
    expect(storeAt().act(nextRoll).hash).toBe('#/roll?attacker=&defender=');
  });

  test('a tap on a full side changes nothing until the offer is taken', () => {
    const tutor = storeAt(`${FULL}&armies=5-3`).act(...attack(2));
    expect(tutor.hash).toBe(`${FULL}&armies=5-3`);
    expect(tutor.act(startOverflowRoll).hash).toBe('#/roll?attacker=2&defender=&armies=4-2');
  });

  test('the next roll, tapped in without looking, never mixes with the last', () => {
    const tutor = storeAt('#/roll?attacker=6-4-1&defender=3').act(...attack(2, 2), ...defend(6));
    expect(diceOf(tutor.state.roll).defender).toEqual([3]);
    expect(tutor.act(startOverflowRoll).hash).toBe('#/roll?attacker=2-2&defender=6');
  });

  test('dice that slipped onto a whole roll can start the next one instead', () => {
    const tutor = storeAt().act(...attack(4, 2), ...defend(3), ...attack(6));
    expect(rollFromLateDice(tutor.state)).toBeNull();
    expect(tutor.act(...attack(1), startRollFromLateDice).hash).toBe(
      '#/roll?attacker=6-1&defender=',
    );
  });

  test('also when it is the other side that overflows', () => {
    const tutor = storeAt().act(...attack(6, 4), ...defend(6, 2), ...attack(5), ...defend(3));
    expect(tutor.act(startRollFromLateDice).hash).toBe('#/roll?attacker=5&defender=3');
    expect(tutor.act(backToLastRoll).hash).toBe('#/roll?attacker=6-4&defender=6-2');
  });

  test('so can a die that the armies do not allow, and the loss before it is kept', () => {
    const tutor = storeAt('#/roll?armies=3-1').act(
      ...attack(6, 5),
      ...defend(6),
      ...attack(4),
      startRollFromLateDice,
    );
    expect(tutor.hash).toBe('#/roll?attacker=4&defender=&armies=2-1');
  });

  test('the last roll can be had back, with its armies', () => {
    expect(storeAt(`${FULL}&armies=5-3`).act(nextRoll, backToLastRoll).hash).toBe(
      `${FULL}&armies=5-3`,
    );
  });

  test('taking back a waiting tap keeps the others', () => {
    const tutor = storeAt(FULL).act(
      ...attack(2),
      ...defend(5),
      takeBack('attacker'),
      ...attack(3),
      startOverflowRoll,
    );
    expect(tutor.hash).toBe('#/roll?attacker=3&defender=5');
  });

  test('a slip before the roll is whole does not hold up the other side', () => {
    expect(storeAt().act(...attack(6, 4, 1, 1), ...defend(6, 2)).hash).toBe(FULL);
  });

  test('a third defense die joins the roll under rules that allow it', () => {
    const tutor = storeAt(FULL).act(...defend(1), chooseVariant('risiko'));
    expect(tutor.hash).toBe('#/roll?attacker=6-4-1&defender=6-2-1&variant=risiko');
  });

  test('taps with no room under the new rules either go on waiting', () => {
    const tutor = storeAt(FULL).act(...defend(1), ...attack(3, 2), chooseVariant('zombies'));
    expect(tutor.act(startOverflowRoll).hash).toBe(
      '#/roll?attacker=3-2&defender=1&variant=zombies',
    );
  });

  test('dice rolled for you come from the armies that remain', () => {
    const tutor = storeAt(`${FULL}&armies=4-2`);
    const counts = mostDiceNext(tutor.state);
    expect(counts).toEqual({ attacker: 2, defender: 1 });
    expect(tutor.act(rollForMe(counts, landingOn(5, 3, 4))).hash).toBe(
      '#/roll?attacker=5-3&defender=4&armies=3-1',
    );
  });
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
    expect(diceOf(tutor.state.roll).attacker).toEqual([2, 4, 1]);
    expect(diceOf(tutor.act(nextRoll, ...attack(1), reroll).state.roll).attacker).toEqual([2]);
  });

  test('the commander acts once a turn', () => {
    const tutor = expert().act(command, nextRoll, nextRoll, ...attack(1, 1, 1), command);
    expect(diceOf(tutor.state.roll).attacker).toEqual([1, 1, 1]);
    expect(diceOf(tutor.act(startNewTurn, command).state.roll).attacker).toEqual([1, 1, 6]);
  });

  test('and a reload does not give it back', () => {
    const reloaded = storeAt(expert().act(command, nextRoll, ...attack(1, 1, 1)).hash);
    expect(diceOf(reloaded.act(command).state.roll).attacker).toEqual([1, 1, 1]);
  });

  test('a change follows its die when another is taken back', () => {
    expect(
      diceOf(expert().act(command, selectDie('attacker', 1), takeBack('attacker')).state.roll)
        .attacker,
    ).toEqual([6, 6]);
  });

  test('switching an option off takes its change back', () => {
    expect(
      diceOf(expert().act(command, switchOption('commander', false)).state.roll).attacker,
    ).toEqual([6, 4, 1]);
  });
});

test('no run of taps reaches a verdict that disagrees with its dice, or a link that gives another', () => {
  const side = fc.constantFrom('attacker', 'defender');
  const face = fc.integer({ min: 1, max: 6 });
  const index = fc.integer({ min: 0, max: 2 });
  const option = fc.constantFrom('card-reroll', 'commander');
  const tap = fc.oneof(
    { weight: 8, arbitrary: fc.tuple(side, face).map((it) => tapFace(...it)) },
    side.map(takeBack),
    fc.tuple(side, index).map((it) => selectDie(...it)),
    fc.tuple(side, fc.constantFrom('', '1', '3', '12', '-2', 'x')).map((it) => setArmies(...it)),
    fc.constantFrom(
      nextRoll,
      backToLastRoll,
      startRollFromLateDice,
      startOverflowRoll,
      dropOverflow,
      undoChange,
      startNewTurn,
    ),
    fc.constantFrom(...VARIANT_IDS).map(chooseVariant),
    fc.tuple(option, fc.boolean()).map((it) => switchOption(...it)),
    fc.record({ option, index, face: fc.constant(6) }).map(changeDie),
    fc.nat().map((seed) => (state) => rollForMe(mostDiceNext(state), seeded(seed))(state)),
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
      const tutor = storeAt();
      for (const action of taps) {
        const result = resultOf(tutor.act(action));
        verdicts += Number(result.ok);
        const expected = result.ok
          ? attackerLosses(diceOf(tutor.state.roll), tutor.state.variant)
          : undefined;
        expect(result.losses?.attacker).toBe(expected);
        expect(resultOf(storeAt(tutor.hash))).toEqual(result);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(verdicts).toBeGreaterThan(1000);
});
