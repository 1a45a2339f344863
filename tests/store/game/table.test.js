import { describe, expect, test } from 'vitest';
import { numberOrText } from '../../../src/rules/typed.js';
import {
  attackWith,
  captureTypedOver,
  endBattle,
  keepCapture,
  mainAction,
  nextBattle,
  setArmies,
  setPlan,
} from '../../../src/store/game/battle.js';
import {
  playCard,
  playCommander,
  removeDie,
  selectDie,
} from '../../../src/store/game/change-die.js';
import {
  dropRoll,
  nextRoll,
  rollForMe,
  rollToEnd,
  ruleAgain,
  settle,
  tapKey,
} from '../../../src/store/game/dice.js';
import { planOf, verdictOn } from '../../../src/store/game/table.js';
import { cardFor, newGame, nextTurn, setSum } from '../../../src/store/game/turn.js';
import { isStale, undo, withTime } from '../../../src/store/history.js';
import { claimLosses } from '../../../src/store/navigation.js';
import { chooseBox, chooseVariant, switchOption } from '../../../src/store/settings.js';
import { landingOn, seeded } from '../../seeded.js';
import { storeAt } from '../drive.js';
import { openTab, shelf } from '../saved/tabs.js';
import { board, count, logOf, taps, toTab, trade } from './play.js';

const table = (...actions) => openTab(shelf(), '#/roll').act(...actions.flat());
const card = ({ state }) => cardFor(state.game);
const planIn = ({ inView }) => planOf(inView);

test('two stores share nothing', () => {
  storeAt('#/roll').act(...taps('6'));
  expect(board(storeAt('#/roll')).dice).toBe('');
});

describe('a key never starts a roll', () => {
  test('the last slot gives the verdict, or else Settle does', () => {
    expect(board(table(taps('641 6'))).verdict).toBeNull();
    expect(board(table(taps(' 62'), taps('641'))).verdict).toBe('1-1');
    expect(board(table(taps('64'), settle)).verdict).toBeNull();
    expect(board(table(taps('64 5'), settle)).verdict).toBe('0-1');
  });

  test.each([
    ['a second die against a lone defender', count(5, 1), '542 3', ' 6'],
    ['a third defense die', [], '542 31', ' 6'],
    ['a fourth attack die', [], '542', '6'],
    ['a whole roll after a forgotten Next roll', count(9, 9), '111 66', '666 11'],
    ['a die for one army', count(1, 3), '', '6 6'],
    ['a die beyond those chosen', setPlan('announced', { attacker: 1, defender: null }), '5', '6'],
    ['a 7', [], '5', '7'],
  ])('%s enters nothing', (_, before, entered, extra) => {
    const tutor = table(before, taps(entered));
    const was = [board(tutor), tutor.state.history];
    expect([board(tutor.act(...taps(extra))), tutor.state.history]).toEqual(was);
    expect(tutor.state.refused).not.toBeNull();
  });

  test('a capture waits for the main button', () => {
    const tutor = table(count(5, 1), taps('542 3'), nextRoll, rollForMe(landingOn()));
    expect([board(tutor), tutor.state.game.battle.isOver]).toEqual([
      { dice: '542 3', counts: '5 v 0', verdict: '0-1' },
      false,
    ]);
    expect(tutor.act(mainAction).state.game.battle.isOver).toBe(true);
  });

  test('Roll for me fills the empty slots, and begins the next roll itself', () => {
    const tutor = table(count(9, 9), taps('641'), rollForMe(landingOn(6, 2)));
    expect(board(tutor)).toEqual({ dice: '641 62', counts: '8 v 8', verdict: '1-1' });
    expect(board(tutor.act(rollForMe(landingOn(6, 6, 6, 1, 1)))).counts).toBe('8 v 6');
    expect(board(tutor.act(undo)).dice).toBe('641 62');
  });
});

describe('what may be two rolls waits for Settle', () => {
  test.each([
    ['a forgotten Settle', [taps('32 5'), taps('66 1')]],
    ['going back to the attacker', [taps('32 5'), taps('6 1')]],
    ['going back to the defender', [taps(' 5'), taps('326 1')]],
    ['a refused key', [taps('3266 51')]],
    ['Roll for me after a forgotten Settle', [taps('32 5'), rollForMe(landingOn(1, 6))]],
  ])('%s', (_, actions) => {
    const tutor = table(...actions).reload();
    expect(board(tutor)).toMatchObject({ dice: '326 51', verdict: null });
    expect(board(tutor.act(settle)).verdict).toBe('0-2');
  });

  test('and is one roll again once the later dice are undone', () => {
    const tutor = table(taps('32 5'), taps('66 1'), undo, undo, taps(' 1'), settle);
    expect(board(tutor)).toMatchObject({ dice: '32 51', verdict: '1-1' });
  });
});

test('an open roll ends no battle and no turn until it is settled or dropped', () => {
  const tutor = table(count(5, 1), taps('65 3'));
  const { game } = tutor.state;
  expect(tutor.act(endBattle, nextBattle, nextTurn).state.game).toBe(game);
  expect([card(tutor), card(tutor.act(settle))]).toEqual(['unknown', 'earned']);
  expect(board(tutor.act(undo, dropRoll, nextTurn)).counts).toBe(' v ');
});

test('at the limit nothing is rolled, until the attacker stops or lifts it', () => {
  const tutor = table(count(6, 5), setPlan('stopAt', '4'), taps('111 66'));
  const { game } = tutor.state;
  expect(tutor.act(nextRoll, rollForMe(seeded(1)), rollToEnd(seeded(1))).state.game).toBe(game);
  expect(tutor.act(mainAction).state.game.battle.isOver).toBe(true);
  expect(logOf(tutor.act(undo, setPlan('stopAt', ''), rollForMe(seeded(1))))).toHaveLength(2);
  expect(board(table(count(4, 5), setPlan('stopAt', '4'), taps('6'))).dice).toBe('');
});

describe('a die', () => {
  test('is changed by its own side’s keys, and the counts follow', () => {
    const tutor = table(count(10, 7), taps('641 62'), selectDie('defender', 0), taps('3'));
    expect(board(tutor).dice).toBe('641 62');
    expect(board(tutor.act(...taps(' 3')))).toEqual({
      dice: '641 32',
      counts: '10 v 5',
      verdict: '0-2',
    });
  });

  test('that is removed withdraws the verdict, and with it the claim', () => {
    const tutor = table(
      count(10, 7),
      taps('641 62'),
      claimLosses('attacker', 2),
      selectDie('defender', 1),
      removeDie,
    );
    expect([board(tutor), tutor.state.page.claim.attacker]).toEqual([
      { dice: '641 6', counts: '10 v 7', verdict: null },
      null,
    ]);
  });
});

describe('counts', () => {
  test('typed over a capture are never charged for it', () => {
    const tutor = table(count(3, 2), taps('65 32'), count(8, 4), nextRoll, taps('654 32'));
    expect(board(tutor)).toEqual({ dice: '654 32', counts: '8 v 2', verdict: '0-2' });
  });

  test('typed over a capture leave the card open until the players say that it fell', () => {
    const tutor = table(count(3, 2), taps('65 32'), count(8, 4));
    expect(card(tutor)).toBe('unknown');
    tutor.act(keepCapture);
    expect([card(tutor), board(tutor)]).toEqual([
      'earned',
      { dice: '', counts: '8 v 4', verdict: null },
    ]);
  });

  test.each([
    ['Move in', [count(5, 1), taps('666 1'), mainAction], 'earned'],
    ['the defender held', [count(2, 5), taps('1 66'), mainAction], 'none'],
    ['Stop attacking', [count(9, 9), taps('666 11'), endBattle], 'none'],
  ])('typed after %s begin the next battle', (_, fought, earned) => {
    const tutor = table(...fought);
    const log = logOf(tutor);
    tutor.act(setArmies('attacker', '1'), setArmies('attacker', '12', true));
    expect([board(tutor), logOf(tutor), card(tutor), captureTypedOver(tutor.state)]).toEqual([
      { dice: '', counts: '12 v ', verdict: null },
      log,
      earned,
      null,
    ]);
    expect(tutor.act(undo).state.game.battle.isOver).toBe(true);
  });

  test.each([
    ['a defender that still stands', 'defender', '1', '8 v 1', { attacker: 8, defender: 1 }],
    ['a larger attacker', 'attacker', '12', '12 v 0', { attacker: 12, defender: 0 }],
    ['an attacker too few for its dice', 'attacker', '2', '2 v 0', { attacker: null, defender: 0 }],
  ])(
    'corrected to %s agree on the board, in the log and in the link',
    (_, side, typed, counts, left) => {
      const tutor = table(count(8, 1), taps('666 1'), setArmies(side, typed));
      const shared = verdictOn(storeAt(tutor.hash).inView);
      expect([board(tutor).counts, logOf(tutor)[0].armiesLeft]).toEqual([counts, left]);
      expect(shared).toEqual(logOf(tutor)[0]);
    },
  );

  test('typed after a roll follow a mended die by the difference alone', () => {
    const tutor = table(
      taps('641 62'),
      count(9, 6),
      selectDie('defender', 1),
      removeDie,
      taps(' 5'),
    );
    expect(board(tutor)).toEqual({ dice: '641 65', counts: '8 v 7', verdict: '2-0' });
  });

  test('too low for the dice entered keep the dice and give no verdict', () => {
    const tutor = table(taps('641'), count(3, 5), taps(' 62'), settle);
    expect(board(tutor)).toEqual({ dice: '641 62', counts: '3 v 5', verdict: null });
    expect(board(tutor.act(setArmies('attacker', '13'), settle)).counts).toBe('12 v 4');
  });

  test('are one action to undo, however many keystrokes they took', () => {
    const tutor = table(
      count(5, 5),
      setArmies('attacker', '1'),
      setArmies('attacker', '12', true),
      undo,
    );
    expect(board(tutor).counts).toBe('5 v 5');
  });

  test.each([
    ['1.000', 1000],
    ['1,000', 1000],
    ['1 000', 1000],
    ['1’000', 1000],
    ['１２', 12],
    ['2.5', 2.5],
    ['0.500', 0.5],
    ['ten', 'ten'],
  ])('“%s” is %j', (typed, read) => {
    expect(numberOrText(typed)).toBe(read);
  });
});

describe('other rules', () => {
  test('bring no army back, and apply to the roll in view only when asked to', () => {
    const tutor = table(count(10, 7), taps('641 62'), chooseVariant('zombies'));
    expect(board(tutor)).toMatchObject({ counts: '9 v 6', verdict: '1-1' });
    expect(board(tutor.reload())).toMatchObject({ counts: '9 v 6', verdict: '1-1' });
    expect(board(tutor.act(ruleAgain))).toMatchObject({ counts: '10 v 5', verdict: '0-2' });
  });

  test('rule on no settled roll again, though it cost no counted army', () => {
    const tutor = table(taps('641 62'), nextRoll, taps('641 62'), chooseVariant('zombies'));
    tutor.act(nextRoll, ...taps('641 62'));
    expect(logOf(tutor).map(({ losses }) => losses.attacker)).toEqual([1, 1, 0]);
  });

  test.each(['#/rules/ties', '#/roll?attacker=6&defender=6', '#/battle?attacker=3&defender=2'])(
    'from %s leave the turn its own',
    (link) => {
      const tutor = table(
        chooseVariant('risiko'),
        switchOption('commander', true),
        count(10, 7),
        taps('641 621'),
      )
        .open(link)
        .act(toTab('battle'));
      expect([board(tutor).counts, tutor.inView.rules.variant, tutor.inView.rules.options]).toEqual(
        ['8 v 6', 'risiko', ['commander']],
      );
    },
  );
});

describe('expert options', () => {
  const expert = (...actions) =>
    table(switchOption('commander', true), switchOption('card-reroll', true), ...actions);
  const command = (index) => [selectDie('attacker', index), playCommander];
  const reroll = (index, face) => [
    selectDie('attacker', index),
    playCard,
    tapKey('attacker', face),
  ];
  const changes = (tutor) => tutor.inView.dice.changes.length;

  test('do nothing while off, or for the defender', () => {
    expect(changes(table(taps('321 54'), command(0)))).toBe(0);
    expect(changes(expert(taps('321 54'), selectDie('defender', 0), playCommander))).toBe(0);
  });

  test('act on the roll in view, though it is half entered', () => {
    const tutor = expert(
      count(10, 7),
      taps('111 66'),
      nextRoll,
      taps('32'),
      command(0),
      taps('1 54'),
    );
    expect([board(tutor), logOf(tutor)[0].changed]).toEqual([
      { dice: '321 54', counts: '7 v 6', verdict: '1-1' },
      [],
    ]);
  });

  test('give the card once a roll, and the commander once a turn', () => {
    const tutor = expert(taps('321 54'), reroll(1, 5), command(0));
    expect(board(tutor).verdict).toBe('0-2');
    expect(changes(tutor.act(...reroll(2, 6)))).toBe(2);
    const later = tutor.act(nextBattle, ...taps('321 54')).reload();
    expect(changes(later.act(...command(0)))).toBe(0);
    expect(changes(later.act(...reroll(1, 5)))).toBe(1);
    expect(changes(later.act(nextTurn, ...taps('321 54'), ...command(0)))).toBe(1);
  });

  test('a change follows its die when another is removed', () => {
    const tutor = expert(taps('321 5'), command(2), selectDie('attacker', 0), removeDie, settle);
    expect(board(tutor).verdict).toBe('0-1');
  });
});

describe('after a battle', () => {
  const captured = () =>
    openTab(shelf(), '#/battle?attacker=9&defender=2-3-4&stop-at=2').act(
      ...taps('666 11'),
      mainAction,
    );

  test.each([
    ['moved', '5 v 3'],
    ['stayed', '4 v 3'],
  ])('those who %s go on along the route', (force, counts) => {
    const tutor = captured().act(setPlan('moveIn', '5'), attackWith(force));
    expect([board(tutor).counts, card(tutor)]).toEqual([counts, 'earned']);
    expect(planIn(tutor)).toMatchObject({ onward: [4], stopAt: 1 });
  });

  test('the chance is for the number being moved in', () => {
    expect(planIn(captured())).toMatchObject({ armies: { attacker: 8, defender: 3 }, onward: [4] });
    expect(planIn(captured().act(setPlan('moveIn', '4'))).armies.attacker).toBe(4);
  });

  test.each(['2', '9', '', 'x'])('“%s” cannot move in, and has no chance', (moveIn) => {
    const tutor = captured().act(setPlan('moveIn', moveIn), attackWith('moved'));
    expect([tutor.state.game.turn.battles, planIn(tutor)]).toEqual([[], null]);
  });

  test('only counted armies can say that no card was earned', () => {
    expect([
      card(table(count(9, 9), taps('666 11'))),
      card(table(taps('666 11'))),
      card(table(taps('111 66'))),
    ]).toEqual(['none', 'unknown', 'none']);
  });
});

describe('Undo', () => {
  test('takes back a Stop, and then a roll-out, each after a reload', () => {
    const fought = openTab(shelf(), '#/battle?attacker=60&defender=60&stop-at=30').act(
      ...taps('641 62'),
      rollToEnd(seeded(1)),
    );
    const rolls = logOf(fought).length;
    const going = fought.act(endBattle).reload().act(undo);
    expect([logOf(going).length, going.state.game.battle.isOver]).toEqual([rolls, false]);
    expect(board(going.reload().act(undo))).toEqual({
      dice: '641 62',
      counts: '59 v 59',
      verdict: '1-1',
    });
  });

  test('brings back an ended turn, in another tab too', () => {
    const device = shelf();
    const tutor = openTab(device, '#/roll').act(
      ...taps('641 62'),
      nextBattle,
      ...taps('111 66'),
      nextRoll,
      nextTurn,
    );
    expect(logOf(tutor)).toEqual([]);
    expect(logOf(openTab(device, '#/battle').act(undo))).toHaveLength(2);
  });

  test('goes back through sums and battles in the order that they happened', () => {
    const tutor = table(setSum('territories', '9'), count(5, 1), taps('666 1'), mainAction);
    const lastTurn = tutor.state.game;
    tutor.act(nextTurn, setSum('territories', '14'), ...taps('6'), trade());
    const undone = () => tutor.act(undo).state.latest.move;
    expect([undone(), undone(), undone()]).toEqual(['trades', 'die', 'territories']);
    expect([card(tutor), undone()]).toEqual(['none', 'next-turn']);
    expect(tutor.state.game).toEqual(lastTurn);
  });

  test('brings back a game from behind two new ones', () => {
    const tutor = table(trade(), nextTurn, taps('641 62'));
    const { game } = tutor.state;
    expect(tutor.act(newGame, newGame).reload().act(undo, undo).state.game).toEqual(game);
  });

  test('takes back a change of box, and the remembered box with it', () => {
    const { state } = table(chooseBox('current'), trade(), chooseBox('risiko'), undo);
    expect([state.game.rules.box, state.chosen.box]).toEqual(['current', 'current']);
  });
});

describe('a game untouched for a day', () => {
  const DAY = 24 * 60 * 60 * 1000;
  const old = () => table(withTime(tapKey('attacker', 6), 0));

  test('is stale, though only dice were entered, and after a reload too', () => {
    const { state } = old().reload();
    expect([isStale(state, DAY - 1), isStale(state, DAY)]).toEqual([false, true]);
  });

  test('stays so through a change of box', () => {
    expect(isStale(old().act(withTime(chooseBox('current'), DAY)).state, DAY)).toBe(true);
  });

  test('is not held against the new game after it, or against Undo', () => {
    const tutor = old().act(withTime(newGame, DAY), withTime(trade(), 9 * DAY));
    expect(isStale(tutor.state, 9 * DAY)).toBe(false);
  });
});
