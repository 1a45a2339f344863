import { describe, expect, test } from 'vitest';
import { endBattle, mainAction, setPlan } from '../../src/store/game/battle.js';
import { selectDie } from '../../src/store/game/change-die.js';
import { nextRoll, rollForMe, settle, waitsToJoin } from '../../src/store/game/dice.js';
import { cardFor, newGame, setSum } from '../../src/store/game/turn.js';
import { undo } from '../../src/store/history.js';
import { adoptRules, joinBattle } from '../../src/store/preview.js';
import { chooseBox, chooseVariant, switchOption } from '../../src/store/settings.js';
import { landingOn, seeded } from '../seeded.js';
import { storeAt } from './drive.js';
import { board, count, logOf, taps, toTab, trade } from './game/play.js';
import { openTab, shelf } from './saved/tabs.js';

const playing = (...actions) => openTab(shelf(), '#/battle').act(...actions.flat());
const ownOf = ({ state: { game, history, chosen } }) => ({ game, history, chosen });

describe('a linked roll', () => {
  test('can be explored without touching the turn, and the way back finds it as it was', () => {
    const tutor = playing(count(10, 7), taps('641 62'), nextRoll, taps('5'));
    const own = ownOf(tutor);
    tutor
      .open('#/roll?attacker=6-5&defender=6-1&armies=3-2')
      .act(selectDie('defender', 0), ...taps(' 1'), ...count(4, 0), endBattle)
      .act(chooseVariant('zombies'), switchOption('commander', true), rollForMe(seeded(1)));
    expect(board(tutor.reload())).toEqual({ dice: '65 11', counts: '4 v 0', verdict: '0-2' });
    expect(board(tutor.act(undo))).toEqual({ dice: '65 61', counts: '2 v 1', verdict: '1-1' });
    expect(ownOf(tutor.act(undo))).toEqual(own);
    expect(board(tutor.act(toTab('battle')))).toEqual({
      dice: '5',
      counts: '9 v 6',
      verdict: null,
    });
  });

  test('costs none of the armies typed beside it', () => {
    const tutor = storeAt('#/roll?attacker=6-4-1&defender=6-2');
    tutor.act(...count(4, 2), nextRoll, ...taps('653 42'));
    expect([board(tutor).counts, logOf(tutor).length]).toEqual(['4 v 0', 1]);
  });

  test.each(['', '&armies=9-9'])('comes back when the roll after it is undone%s', (armies) => {
    const tutor = storeAt(`#/roll?attacker=6&defender=6&variant=zombies${armies}`);
    expect(logOf(tutor.act(rollForMe(seeded(1))))).toHaveLength(1);
    expect([board(tutor.act(undo)).verdict, tutor.state.game.hasBegun]).toEqual(['0-1', false]);
  });

  test('leaves its rules behind', () => {
    const tutor = storeAt('#/roll?attacker=6&defender=6&variant=zombies');
    expect(board(tutor.act(nextRoll, ...taps('6 6'), settle)).verdict).toBe('1-0');
  });

  test('gets its verdict as soon as its fault is mended', () => {
    const mended = storeAt('#/roll?attacker=7&defender=5').act(
      selectDie('attacker', 0),
      ...taps('6'),
    );
    const allowed = storeAt('#/roll?attacker=6&defender=6-2-1').act(chooseVariant('risiko'));
    expect([board(mended).verdict, board(allowed).verdict]).toEqual(['0-1', '1-0']);
    expect(allowed.state.chosen.box).toBeNull();
  });
});

describe('where no game is under way', () => {
  test.each([
    ['#/battle?attacker=10&defender=7&box=risiko', taps('6')],
    ['#/battle?box=risiko', [setPlan('stopAt', '3')]],
    ['#/turn?box=risiko', [setSum('territories', '8')]],
  ])('the first entry at %s begins one by its rules, and remembers no box', (link, entry) => {
    const tutor = playing(chooseBox('current')).open(link);
    const { inView } = tutor;
    expect(tutor.state.game.hasBegun).toBe(false);
    const { game, chosen, page } = tutor.act(...entry).reload().state;
    expect([game.rules.box, chosen.box, page.preview]).toEqual(['risiko', 'current', null]);
    expect(tutor.act(undo).inView).toEqual(inView);
    expect(tutor.act(...entry, newGame).inView.rules.box).toBe('current');
  });
});

describe('beside a game under way', () => {
  test.each([
    '#/battle?variant=zombies',
    '#/battle?box=risiko',
    '#/battle?stop-at=9',
    '#/turn?box=risiko',
    '#/rules/ties?box=risiko',
  ])('%s changes nothing on the device, whatever is entered there', (link) => {
    const device = shelf();
    openTab(device, '#/battle').act(chooseBox('us-1993'), trade(), ...count(10, 7));
    const texts = { ...device.texts };
    const other = openTab(device, link).act(...taps('666 66'), trade(), mainAction);
    expect(device.texts).toEqual(texts);
    expect(board(other.act(toTab('battle'), ...taps('666 66'))).verdict).toBe('2-0');
  });

  test('a link’s rules and limit are taken by a tap, which can be undone', () => {
    const tutor = playing(count(10, 7)).open('#/battle?variant=zombies&stop-at=3');
    const own = ownOf(tutor);
    expect(tutor.act(adoptRules).state).toMatchObject({
      game: { rules: { variant: 'zombies' }, battle: { stopAt: '3', armies: { attacker: '10' } } },
      chosen: { variant: 'classic' },
    });
    expect(ownOf(tutor.act(undo))).toEqual(own);
  });

  test.each([
    ['this-turn', 2, 'earned', 1],
    ['new-turn', 1, 'none', 0],
    ['new-game', 1, 'none', 0],
  ])('a battle asks after one roll where it belongs: %s', (answer, rolls, card, trades) => {
    const tutor = playing(trade(), count(5, 1), taps('666 1'))
      .open('#/battle?attacker=10&defender=7')
      .act(...taps('641 62'), nextRoll, rollForMe(landingOn()));
    const own = ownOf(tutor);
    expect([waitsToJoin(tutor.state), logOf(tutor).length]).toEqual([true, 1]);
    const { game } = tutor.act(joinBattle(answer)).state;
    expect([logOf(tutor).length, cardFor(game), game.turn.trades.length]).toEqual([
      rolls,
      card,
      trades,
    ]);
    expect(board(tutor).counts).toBe('9 v 6');
    expect([ownOf(tutor.act(undo)), waitsToJoin(tutor.state)]).toEqual([own, true]);
  });

  test.each([
    ['us-1993', '&variant=zombies', 'zombies'],
    ['us-1993', '&box=risiko', 'classic'],
    ['risiko', '', 'risiko'],
  ])('a game with the box %s keeps it, when a battle with “%s” joins', (box, params, variant) => {
    const tutor = playing(chooseBox(box), trade()).open(`#/battle?attacker=9&defender=9${params}`);
    expect(tutor.act(joinBattle('this-turn')).state.game.rules).toMatchObject({ box, variant });
  });

  test('no battle joins over an open roll', () => {
    const tutor = playing(taps('64 5')).open('#/battle?attacker=9&defender=9');
    const own = ownOf(tutor);
    expect(ownOf(tutor.act(joinBattle('this-turn'), joinBattle('new-turn')))).toEqual(own);
  });
});
