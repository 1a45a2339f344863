import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  attackWith,
  nextTurn,
  finishBattle,
  mainAction,
  nextBattle,
  setArmies,
} from '../../../src/store/table/battle.js';
import { rollForMe, selectDie, tapKey } from '../../../src/store/table/dice.js';
import { toOwnTable } from '../../../src/store/table/show.js';
import { undo } from '../../../src/store/table/undo.js';
import { lossesByTheBook } from '../../rules/by-the-book.js';
import { openTab, shelf } from '../saved/tabs.js';
import { board, logOf } from './play.js';

const SIDES = ['attacker', 'defender'];
const NO_DICE = { attacker: [], defender: [] };
const CLEARED = {
  pieces: { attacker: null, defender: null },
  dice: NO_DICE,
  lost: null,
  isOver: false,
};

/**
 * A real table, sharing no code with the product: pieces that are taken off as a roll is settled,
 * and the dice that lie there. Each move gives the table after it, or nothing if it is refused.
 */
const room = ({ pieces }, side) =>
  Math.min(side === 'attacker' ? 3 : 2, (pieces[side] ?? 9) - (side === 'attacker' ? 1 : 0));
const isLegal = (it) =>
  SIDES.every((side) => it.dice[side].length > 0 && it.dice[side].length <= room(it, side));
const isDecided = ({ pieces, lost }) => lost && (pieces.attacker === 1 || pieces.defender === 0);
const cleared = (it) => ({ ...it, dice: NO_DICE, lost: null });

function paid(it, lost, sign) {
  const left = (side) =>
    it.pieces[side] === null ? it.pieces[side] : it.pieces[side] - sign * lost[side];
  return { ...it, pieces: { attacker: left('attacker'), defender: left('defender') } };
}

function settled(it) {
  const lost = lossesByTheBook(it.dice.attacker, it.dice.defender, 'classic');
  return { ...paid(it, lost, 1), lost, rolls: it.rolls + 1 };
}

const MOVES = {
  key: {
    act: (side, face) => [tapKey(side, face)],
    model(it, side, face) {
      if (
        it.isOver ||
        it.lost ||
        it.dice[side].length >= room(it, side) ||
        room(it, 'attacker') === 0
      ) {
        return null;
      }
      const next = { ...it, dice: { ...it.dice, [side]: [...it.dice[side], face] } };
      return SIDES.every((each) => next.dice[each].length === room(it, each))
        ? settled(next)
        : next;
    },
  },
  main: {
    when: (it) => !it.isOver,
    act: () => [mainAction],
    model(it) {
      if (it.lost) return isDecided(it) ? { ...it, isOver: true } : cleared(it);
      return isLegal(it) ? settled(it) : null;
    },
  },
  'roll for me': {
    act: (_, face) => [rollForMe(() => face - 1)],
    model(before, _, face) {
      if (before.isOver || isDecided(before)) return null;
      const it = before.lost ? cleared(before) : before;
      const filled = (side) =>
        [...it.dice[side], face, face, face].slice(
          0,
          Math.max(it.dice[side].length, room(it, side)),
        );
      const next = { ...it, dice: { attacker: filled('attacker'), defender: filled('defender') } };
      return isLegal(next) ? settled(next) : null;
    },
  },
  'mend a die': {
    when: (it, side) => !it.isOver && it.dice[side].length > 0,
    act: (side, face) => [selectDie(side, 0), tapKey(side, face)],
    model(it, side, face) {
      const next = { ...it, dice: { ...it.dice, [side]: it.dice[side].with(0, face) } };
      return it.lost ? settled({ ...paid(next, it.lost, -1), rolls: it.rolls - 1 }) : next;
    },
  },
  count: {
    act: (side, armies) => [setArmies(side, String(armies))],
    model: (it, side, armies) => ({
      ...it,
      pieces: { ...it.pieces, [side]: armies },
    }),
  },
  stop: { act: () => [finishBattle], model: (it) => (it.isOver ? null : { ...it, isOver: true }) },
  onward: {
    when: ({ isOver, pieces, dice }) =>
      isOver && pieces.defender === 0 && pieces.attacker > dice.attacker.length,
    act: () => [attackWith('moved')],
    model: (it) => ({
      ...it,
      ...CLEARED,
      pieces: { attacker: it.pieces.attacker - 1, defender: null },
    }),
  },
  'new battle': {
    when: (it) => it.isOver,
    act: () => [nextBattle],
    model: (it) => ({ ...it, ...CLEARED }),
  },
};

function seen({ pieces, dice, lost, rolls }) {
  return {
    dice: `${dice.attacker.join('')} ${dice.defender.join('')}`.trimEnd(),
    counts: `${pieces.attacker ?? ''} v ${pieces.defender ?? ''}`,
    verdict: lost && `${lost.attacker}-${lost.defender}`,
    rolls,
  };
}

const OFTEN = [
  'key',
  'key',
  'key',
  'key',
  'key',
  'key',
  'main',
  'main',
  'count',
  'undo',
  'onward',
  'new battle',
];
const moves = fc.array(
  fc.tuple(
    fc.constantFrom(...Object.keys(MOVES), ...OFTEN, 'reload', 'link', 'end turn'),
    fc.constantFrom(...SIDES),
    fc.integer({ min: 1, max: 6 }),
    fc.constantFrom(1, 1, 1, 2),
  ),
  { maxLength: 80, size: 'max' },
);

test('the board agrees with a real table through slips, double taps, corrections and reloads', () => {
  fc.assert(
    fc.property(moves, (played) => {
      let tab = openTab(shelf(), '#/roll');
      let turnBegan;
      let history = [{ ...CLEARED, rolls: 0 }];
      for (const [name, side, number] of played.flatMap((move) => Array(move[3]).fill(move))) {
        const now = history.at(-1);
        if (name === 'reload') tab = tab.reload();
        else if (name === 'link') {
          tab
            .open(`#/roll?attacker=${number}&defender=6&armies=90-90&variant=zombies`)
            .act(toOwnTable);
        } else if (name === 'undo') {
          tab.act(undo);
          if (history.length > 1) history.pop();
        } else if (name === 'end turn') {
          tab.act(nextTurn);
          // Undo reaches back through one ended turn.
          history = [
            ...history.slice(Math.max(0, history.indexOf(turnBegan))),
            (turnBegan = { ...CLEARED, rolls: 0 }),
          ];
        } else if (MOVES[name].when?.(now, side) ?? true) {
          tab.act(...MOVES[name].act(side, number));
          history.push(...[MOVES[name].model(now, side, number) ?? []].flat());
        }
        expect({ ...board(tab), rolls: logOf(tab).length }).toEqual(seen(history.at(-1)));
      }
    }),
    { seed: 21, numRuns: 400 },
  );
});
