import { describe, expect, test } from 'vitest';
import { goTo } from '../../../src/store/navigation.js';
import { chooseVariant, switchOption } from '../../../src/store/settings.js';
import {
  attackWith,
  countedNextBattle,
  nextTurn,
  finishBattle,
  join,
  mainAction,
  nextBattle,
  plan,
  setArmies,
} from '../../../src/store/table/battle.js';
import {
  claimLosses,
  nextRoll,
  playCard,
  playCommander,
  removeDie,
  rollForMe,
  rollItOut,
  ruleAgain,
  selectDie,
  settle,
  tapKey,
} from '../../../src/store/table/dice.js';
import { battleInView, cardFor, planOf, waitsToJoin } from '../../../src/store/table/selectors.js';
import { toOwnTable, toTable } from '../../../src/store/table/show.js';
import { undo } from '../../../src/store/table/undo.js';
import { numberOrText } from '../../../src/rules/typed.js';
import { landingOn, seeded } from '../../seeded.js';
import { storeAt } from '../drive.js';
import { openTab, shelf } from '../saved/tabs.js';
import { board, count, logOf, taps } from './play.js';

const table = (...actions) => openTab(shelf(), '#/roll').act(...actions.flat());
const card = ({ state }) => cardFor([...state.table.earlier, state.table.battle], state.variant);
const planIn = ({ state }) => planOf(battleInView(state), state.variant);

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
    ['a die beyond those chosen', plan({ dice: { attacker: 1, defender: null } }), '5', '6'],
    ['a 7', [], '5', '7'],
  ])('%s changes nothing', (_, before, entered, extra) => {
    const tutor = table(before, taps(entered));
    const { table: was } = tutor.state;
    expect(tutor.act(...taps(extra)).state.table).toBe(was);
    expect(tutor.state.refused).not.toBeNull();
  });

  test('a capture waits for the main button', () => {
    const tutor = table(count(5, 1), taps('542 3'), nextRoll, rollForMe(landingOn()));
    expect([board(tutor), tutor.state.table.battle.isOver]).toEqual([
      { dice: '542 3', counts: '5 v 0', verdict: '0-1' },
      false,
    ]);
    expect(tutor.act(mainAction).state.table.battle.isOver).toBe(true);
  });

  test('Roll for me fills the empty slots, and begins the next roll itself', () => {
    const tutor = table(count(9, 9), taps('641'), rollForMe(landingOn(6, 2)));
    expect(board(tutor)).toEqual({ dice: '641 62', counts: '8 v 8', verdict: '1-1' });
    expect(board(tutor.act(rollForMe(landingOn(6, 6, 6, 1, 1)))).counts).toBe('8 v 6');
    expect(board(tutor.act(undo)).dice).toBe('641 62');
  });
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
    expect([board(tutor), tutor.state.claim.attacker]).toEqual([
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
    tutor.act(countedNextBattle);
    expect([card(tutor), board(tutor)]).toEqual([
      'earned',
      { dice: '', counts: '8 v 4', verdict: null },
    ]);
  });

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

  test('apply at once to a roll that cost no counted army, and never to the log', () => {
    const tutor = table(taps('641 62'), nextRoll, taps('641 62'), chooseVariant('zombies'));
    expect(logOf(tutor).map(({ losses }) => losses.attacker)).toEqual([1, 0]);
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
        .act(toTable);
      expect([board(tutor).counts, tutor.state.variant, tutor.state.options]).toEqual([
        '8 v 6',
        'risiko',
        ['commander'],
      ]);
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
  const changes = (tutor) => battleInView(tutor.state).entry.changes.length;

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
    const tutor = captured().act(plan({ moveIn: '5' }), attackWith(force));
    expect([board(tutor).counts, card(tutor)]).toEqual([counts, 'earned']);
    expect(planIn(tutor)).toMatchObject({ onward: [4], stopAt: 1 });
  });

  test('the chance is for the number being moved in', () => {
    expect(planIn(captured())).toMatchObject({ armies: { attacker: 8, defender: 3 }, onward: [4] });
    expect(planIn(captured().act(plan({ moveIn: '4' }))).armies.attacker).toBe(4);
  });

  test.each(['2', '9', '', 'x'])('“%s” cannot move in, and has no chance', (moveIn) => {
    const tutor = captured().act(plan({ moveIn }), attackWith('moved'));
    expect([tutor.state.table.earlier, planIn(tutor)]).toEqual([[], null]);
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
      rollItOut(seeded(1)),
    );
    const rolls = logOf(fought).length;
    const going = fought.act(finishBattle).reload().act(undo);
    expect([logOf(going).length, going.state.table.battle.isOver]).toEqual([rolls, false]);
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

  test('keeps as little for a roll in a long battle as in a short one', () => {
    const [short, long] = [100, 10_000].map((armies) => {
      const tutor = storeAt(`#/battle?attacker=${armies}&defender=${armies}&stop-at=${armies / 2}`);
      return JSON.stringify(
        tutor.act(rollItOut(seeded(1)), rollForMe(seeded(2))).state.table.past.at(-1),
      ).length;
    });
    expect(long - short).toBeLessThan(20);
  });
});

describe('what is on show', () => {
  const midTurn = () => table(count(10, 7), taps('641 62'), nextRoll, taps('5'));

  test('can be explored without touching the turn, and the way back finds it as it was', () => {
    const tutor = midTurn();
    const own = tutor.state.table;
    tutor
      .open('#/roll?attacker=6-5&defender=6-1&armies=3-2')
      .act(selectDie('defender', 0), ...taps(' 1'), ...count(4, 4), undo, finishBattle);
    expect(board(tutor.reload())).toEqual({ dice: '65 11', counts: '4 v 0', verdict: '0-2' });
    expect(tutor.state.table).toBe(own);
    expect(board(tutor.act(toOwnTable))).toEqual({ dice: '5', counts: '9 v 6', verdict: null });
  });

  test('costs none of the armies typed beside it', () => {
    const tutor = storeAt('#/roll?attacker=6-4-1&defender=6-2').act(
      ...count(4, 2),
      nextRoll,
      ...taps('653 42'),
    );
    expect([board(tutor).counts, logOf(tutor).length]).toEqual(['4 v 0', 1]);
  });

  test.each(['', '&armies=9-9'])('comes back when the roll after it is undone%s', (armies) => {
    const tutor = storeAt(`#/roll?attacker=6&defender=6&variant=zombies${armies}`).act(
      rollForMe(seeded(1)),
      undo,
    );
    expect([board(tutor).verdict, tutor.state.isOnShow, logOf(tutor)]).toEqual(['0-1', true, []]);
  });

  test('leaves its rules behind', () => {
    const tutor = storeAt('#/roll?attacker=6&defender=6&variant=zombies').act(
      nextRoll,
      ...taps('6 6'),
      settle,
    );
    expect(board(tutor).verdict).toBe('1-0');
  });

  test('a battle joins an empty turn with its first roll, and not before', () => {
    const tutor = storeAt('#/battle?attacker=10&defender=7').act(...taps('641 6'));
    expect(tutor.state.isOnShow).toBe(true);
    expect([tutor.act(...taps(' 2')).state.isOnShow, logOf(tutor).length]).toEqual([false, 1]);
    expect(board(tutor.act(undo)).dice).toBe('641 6');
  });

  test.each([
    ['this', 2, 'earned'],
    ['new', 1, 'none'],
  ])('a battle asks before it joins a turn: %s', (answer, rolls, earned) => {
    const tutor = table(count(5, 1), taps('666 1'))
      .open('#/battle?attacker=10&defender=7')
      .act(...taps('641 62'), nextRoll, rollForMe(landingOn()));
    expect([waitsToJoin(tutor.state), logOf(tutor).length, board(tutor).verdict]).toEqual([
      true,
      1,
      '1-1',
    ]);
    tutor.act(join(answer));
    expect([logOf(tutor).length, card(tutor), board(tutor).counts]).toEqual([
      rolls,
      earned,
      '9 v 6',
    ]);
    const again = tutor.reload().act(undo);
    expect([waitsToJoin(again.state), board(again.act(toOwnTable)).counts]).toEqual([
      true,
      '5 v 0',
    ]);
  });

  test('stays through other screens while there is no turn', () => {
    expect(board(storeAt('#/roll?attacker=6&defender=6').act(goTo('rules'), toTable)).verdict).toBe(
      '1-0',
    );
  });
});
