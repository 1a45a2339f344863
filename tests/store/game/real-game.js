import { lossesByTheBook } from '../../rules/by-the-book.js';

/**
 * A real game, sharing no code with the product: pieces that are taken off as a roll is settled,
 * the dice that lie there, and a count of sets. Each move gives the game after it, or `null` if it
 * is refused.
 */
const SIDES = ['attacker', 'defender'];
const NO_ROLL = { dice: { attacker: [], defender: [] }, lost: null, order: '', isInDoubt: false };
const NO_BATTLE = { ...NO_ROLL, pieces: { attacker: null, defender: null }, isOver: false };
const NO_TURN = { ...NO_BATTLE, rolls: 0, captures: 0, territories: '', trades: 0 };

export const NO_GAME = { ...NO_TURN, sets: 0, box: null };

const diceOf = ({ box }) => (box === 'risiko' ? 'risiko' : 'classic');
const mostDice = (it, side) => (side === 'attacker' || it.box === 'risiko' ? 3 : 2);
const spare = (side) => (side === 'attacker' ? 1 : 0);
const room = (it, side) => Math.min(mostDice(it, side), (it.pieces[side] ?? 9) - spare(side));
const isLegal = (it) =>
  SIDES.every((side) => it.dice[side].length > 0 && it.dice[side].length <= room(it, side));
const hasSlot = (it, side) =>
  !it.isOver && !it.lost && it.dice[side].length < room(it, side) && room(it, 'attacker') > 0;
const hasFallen = ({ lost, pieces, dice }) =>
  lost !== null && pieces.defender === 0 && lost.defender >= dice.defender.length;
const isDecided = (it) => hasFallen(it) || (it.lost !== null && it.pieces.attacker === 1);

export const isOpen = ({ dice, lost }) => !lost && SIDES.some((side) => dice[side].length > 0);
export const capturesIn = (it) => it.captures + Number(hasFallen(it));

function pay(it, lost, sign) {
  const left = (side) => (it.pieces[side] === null ? null : it.pieces[side] - sign * lost[side]);
  return { ...it, pieces: { attacker: left('attacker'), defender: left('defender') } };
}

function settle(it, variant = diceOf(it)) {
  const lost = lossesByTheBook(it.dice.attacker, it.dice.defender, variant);
  return { ...pay(it, lost, 1), lost, variant, rolls: it.rolls + 1 };
}

function addDie(it, side, face) {
  const order = it.order + side[0];
  const isInDoubt = it.isInDoubt || /ad+a|da+d/.test(order);
  const next = { ...it, order, isInDoubt, dice: { ...it.dice, [side]: [...it.dice[side], face] } };
  const isFull = SIDES.every((each) => next.dice[each].length === room(it, each));
  return isFull && !isInDoubt && isLegal(next) ? settle(next) : next;
}

const nextBattle = (it) => ({ ...it, ...NO_BATTLE, captures: capturesIn(it) });
const trade = (it) => ({ ...it, trades: it.trades + 1, sets: it.sets + 1 });

export const MOVES = {
  key: (it, side, face) => (hasSlot(it, side) ? addDie(it, side, face) : null),
  main(it) {
    if (it.isOver) return null;
    if (it.lost) return isDecided(it) ? { ...it, isOver: true } : { ...it, ...NO_ROLL };
    return isLegal(it) ? settle(it) : null;
  },
  'roll for me'(before, _, face) {
    if (isDecided(before)) return null;
    const open = before.lost ? { ...before, ...NO_ROLL } : before;
    if (SIDES.some((side) => Math.max(1, open.dice[side].length) > room(open, side))) return null;
    let it = open;
    for (const side of open.order.endsWith('d') ? SIDES.toReversed() : SIDES) {
      while (hasSlot(it, side)) it = addDie(it, side, face);
    }
    return it === open ? null : it;
  },
  'mend a die'(it, side, face) {
    const next = { ...it, dice: { ...it.dice, [side]: it.dice[side].with(0, face) } };
    return it.lost ? settle({ ...pay(next, it.lost, -1), rolls: it.rolls - 1 }, it.variant) : next;
  },
  count(before, side, armies) {
    const it = before.isOver ? nextBattle(before) : before;
    return { ...it, pieces: { ...it.pieces, [side]: armies } };
  },
  stop: (it) => (it.isOver || isOpen(it) ? null : { ...it, isOver: true }),
  onward(it) {
    const { attacker } = it.pieces;
    if (!hasFallen(it) || (attacker !== null && attacker <= it.dice.attacker.length)) return null;
    return { ...nextBattle(it), pieces: { attacker: attacker && attacker - 1, defender: null } };
  },
  'new battle': (it) => (isOpen(it) ? null : nextBattle(it)),
  territories: (it, _, held) => ({ ...it, territories: String(held) }),
  trade,
  'knock-out': trade,
  'next turn': (it) => (isOpen(it) ? null : { ...it, ...NO_TURN }),
  'new game': ({ box }) => ({ ...NO_GAME, box }),
};
