import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  attackWith,
  endBattle,
  mainAction,
  nextBattle,
  setArmies,
} from '../../../src/store/game/battle.js';
import { selectDie } from '../../../src/store/game/change-die.js';
import { rollForMe, tapKey } from '../../../src/store/game/dice.js';
import { battlesOf } from '../../../src/store/game/table.js';
import {
  newGame,
  nextTurn,
  outcomeOfRolls,
  setsTraded,
  setSum,
} from '../../../src/store/game/turn.js';
import { undo } from '../../../src/store/history.js';
import { joinBattle } from '../../../src/store/preview.js';
import { chooseBox } from '../../../src/store/settings.js';
import { openTab, shelf } from '../saved/tabs.js';
import { board, logOf, taps, toTab, trade } from './play.js';
import { capturesIn, isOpen, MOVES, NO_GAME } from './real-game.js';

const TAPS = {
  key: (side, face) => [tapKey(side, face)],
  main: () => [mainAction],
  'roll for me': (_, face) => [rollForMe(() => face - 1)],
  'mend a die': (side, face) => [selectDie(side, 0), tapKey(side, face)],
  count: (side, armies) => [setArmies(side, String(armies))],
  stop: () => [endBattle],
  onward: () => [attackWith('moved')],
  'new battle': () => [nextBattle],
  territories: (_, held) => [setSum('territories', String(held))],
  trade: () => [trade()],
  'knock-out': () => [trade(true)],
  'next turn': () => [nextTurn],
  'new game': () => [newGame],
};

const LINKS = [
  '#/roll?attacker=6&defender=6&armies=90-90&variant=zombies',
  '#/battle?attacker=30&defender=20&stop-at=25&options=commander',
  '#/battle?variant=zombies&stop-at=4',
  '#/turn?box=germany-2004',
  '#/rules/reinforcements?territories=8&box=current',
  '#/ask?q=8+vs+5&box=moon',
];

const BOXES = [null, 'us-1993', 'risiko'];
const OFTEN = [...Array(8).fill('key'), 'main', 'main', 'count', 'undo', 'undo', 'roll for me'];
const AROUND = ['box', 'reload', 'link', 'link in the other tab', 'back', 'change tabs', 'join'];

const moves = fc.array(
  fc.tuple(
    fc.constantFrom(...Object.keys(TAPS), ...OFTEN, ...AROUND),
    fc.constantFrom('attacker', 'defender'),
    fc.integer({ min: 1, max: 6 }),
    fc.constantFrom(1, 1, 1, 2),
  ),
  { maxLength: 80, size: 'max' },
);

function expectToAgree(tab, real) {
  const { game, chosen } = tab.state;
  const { pieces, dice, lost } = real;
  expect({
    ...board(tab),
    rolls: logOf(tab).length,
    captures: battlesOf(game).filter((rolls) => outcomeOfRolls(rolls) === 'captured').length,
    territories: game.turn.territories,
    trades: game.turn.trades.length,
    sets: setsTraded(game),
    boxes: [game.rules.box, chosen.box],
  }).toEqual({
    dice: `${dice.attacker.join('')} ${dice.defender.join('')}`.trimEnd(),
    counts: `${pieces.attacker ?? ''} v ${pieces.defender ?? ''}`,
    verdict: lost && `${lost.attacker}-${lost.defender}`,
    rolls: real.rolls,
    captures: capturesIn(real),
    territories: real.territories,
    trades: real.trades,
    sets: real.sets,
    boxes: [real.box, real.box],
  });
}

/** Opens a link and, where a game is under way, plays about on it. */
function explore(tab, link) {
  tab.open(link);
  if (tab.state.page.preview && tab.state.game.hasBegun) {
    tab.act(...taps('666 11'), mainAction, setArmies('attacker', '7'), trade(), undo, undo);
  }
}

test('nothing but the reader’s own tap changes their game, and Undo restores it exactly', () => {
  fc.assert(
    fc.property(moves, (played) => {
      const device = shelf();
      let [tab, other] = [openTab(device, '#/battle'), openTab(device, '#/turn')];
      let real = NO_GAME;
      const past = [];
      const visited = [tab.entry];

      function tap(actions, next) {
        if (next) past.push({ real, game: tab.state.game });
        real = next ?? real;
        tab.act(...actions);
      }

      function undoOnce() {
        const before = past.pop() ?? { real, game: tab.state.game };
        real = before.real;
        expect(tab.act(undo, toTab('battle')).state.game).toEqual(before.game);
      }

      /** Whatever `wander` does, the game is as it was. */
      function leaveAlone(wander) {
        const { game } = tab.state;
        wander();
        visited.push(tab.entry);
        tab.catchUp();
        expect(tab.act(toTab('battle')).state.game).toEqual(game);
      }

      for (const [name, side, number] of played.flatMap((move) => Array(move[3]).fill(move))) {
        if (name === 'reload') leaveAlone(() => (tab = tab.reload()));
        else if (name === 'link') leaveAlone(() => explore(tab, LINKS[number - 1]));
        else if (name === 'back') leaveAlone(() => tab.open(visited.at(-number) ?? visited[0]));
        else if (name === 'link in the other tab') {
          leaveAlone(() => explore(openTab(device), LINKS[number - 1]));
        } else if (name === 'change tabs') leaveAlone(() => ([tab, other] = [other, tab]));
        else if (name === 'join') {
          const pieces = { attacker: 40, defender: number };
          const cleared = MOVES[side === 'attacker' ? 'new battle' : 'next turn'](real);
          tab.open(`#/battle?attacker=40&defender=${number}&variant=classic&dice=3-3`);
          const into = side === 'attacker' ? 'this-turn' : 'new-turn';
          if (tab.state.page.preview) tap([joinBattle(into)], cleared && { ...cleared, pieces });
          tab.act(toTab('battle'));
        } else if (name === 'box') {
          const box = BOXES[number % BOXES.length];
          // Before there is any game, choosing a box is no move.
          const isMove = box !== real.box && past.length > 0;
          tap([chooseBox(box)], isMove ? { ...real, box } : null);
          real = { ...real, box };
        } else if (name === 'undo') undoOnce();
        else if (name !== 'mend a die' || (!real.isOver && real.dice[side].length > 0)) {
          const next = MOVES[name](real, side, number);
          tap(TAPS[name](side, number), next);
          if (name === 'key' && !next && isOpen(real)) real = { ...real, isInDoubt: true };
        }
        expectToAgree(tab, real);
        expect(tab.state.unsaved).toEqual({});
      }
    }),
    { seed: 21, numRuns: 300 },
  );
});
