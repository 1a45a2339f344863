import { rollOut } from '../../rules/battle.js';
import { isFace, type Random, throwDie } from '../../rules/die.js';
import { bySide, type Side, SIDES } from '../../rules/side.js';
import { commitGame, editPreview, makeMove } from '../history.js';
import { type Action, gameInView, inOrder, type TutorState } from '../state.js';
import { applyOption, mendDie } from './change-die.js';
import { type Dice, type Game, NO_DICE } from './game.js';
import {
  hasRolled,
  isCounted,
  isOpen,
  mayBeTwoRolls,
  optionsUsed,
  outcomeIn,
  planOf,
  rollsOf,
  settleRoll,
  slotsOf,
  violationsIn,
  waitsAtLimit,
  withDice,
} from './table.js';

/** A key fills its side's next slot, or gives the selected die its face. It never starts a roll. */
export function tapKey(side: Side, face: number): Action {
  return (state) => {
    const { selected } = state;
    const game = gameInView(state);
    const refuse = () => ({ latest: null, refused: { side, face } });
    if (game.battle.isOver) return {};
    if (selected) {
      if (!isFace(face) || selected.side !== side) return refuse();
      return (selected.isRerolled ? applyOption('card-reroll', face) : mendDie(face))(state);
    }
    if (isFace(face) && hasSlotFor(side, game)) {
      return makeMove('die', () => addDie(game, side, face))(state);
    }
    return inOrder(noteRefusal, refuse)(state);
  };
}

export function hasSlotFor(side: Side, game: Game): boolean {
  const slots = slotsOf(game);
  const canAttack = slots.attacker > 0 && !waitsAtLimit(game);
  return canAttack && !game.dice.settledBy && game.dice[side].length < slots[side];
}

/** Filling the last slot settles the roll, unless these may be the dice of two rolls. */
function addDie(game: Game, side: Side, face: number): Game {
  const { sidesTapped } = game.dice;
  const dice = {
    ...game.dice,
    [side]: [...game.dice[side], face],
    sidesTapped: sidesTapped.at(-1) === side ? sidesTapped : [...sidesTapped, side],
  };
  const next = { ...game, dice };
  const slots = slotsOf(game);
  const isFull = SIDES.every((each) => dice[each].length === slots[each]);
  return (isFull && !mayBeTwoRolls(dice) && settleRoll(next)) || next;
}

/** Records that a key was refused. Nothing was entered, so this adds no step to the history. */
const noteRefusal: Action = (state) => {
  const { page } = state;
  const before = gameInView(state);
  if (!isOpen(before.dice)) return {};
  const game = { ...before, dice: { ...before.dice, hadKeyRefused: true } };
  return page.preview ? { page: { ...page, preview: { ...page.preview, game } } } : { game };
};

/** The players say that these dice are one whole roll. */
export const settle: Action = makeMove('settle', settleRoll);

/** The players say that the open roll was never made. */
export const dropRoll: Action = makeMove('drop-roll', (game) =>
  isOpen(game.dice) ? { ...game, dice: emptySlots(game.dice.commanderUsed) } : null,
);

/** A previewed battle has had a roll, and the reader has not said whether it joins their game. */
export function waitsToJoin({ page: { preview } }: TutorState): boolean {
  return preview !== null && !preview.isRoll && hasRolled(preview.game);
}

export const nextRoll: Action = (state) => {
  if (state.page.preview?.isRoll) return leaveLinkedRoll(state);
  return waitsToJoin(state) ? {} : makeMove('next-roll', clearVerdict)(state);
};

function clearVerdict(game: Game): Game | null {
  const { dice, battle } = game;
  if (!dice.settledBy || battle.isOver || outcomeIn(game) || waitsAtLimit(game)) return null;
  return {
    ...game,
    dice: emptySlots(optionsUsed(dice).includes('commander')),
    battle: { ...battle, rolls: rollsOf(game), moveIn: null },
  };
}

function emptySlots(commanderUsed: boolean): Dice {
  return { ...NO_DICE, commanderUsed };
}

/** Whether a linked roll leaves armies that can fight on. */
function leavesBattle(game: Game): boolean {
  return game.dice.settledBy !== null && isCounted(game.battle.armies) && !outcomeIn(game);
}

/** Goes on from a linked roll: to a battle between the armies left, or else to the reader's game. */
const leaveLinkedRoll: Action = (state) => {
  const linked = gameInView(state);
  const action = leavesBattle(linked)
    ? editPreview('next-roll', { game: { ...linked, dice: NO_DICE }, isRoll: false })
    : commitGame('next-roll', clearVerdict(state.game) ?? state.game);
  return action(state);
};

/** Begins another roll if need be, and throws a die for each empty slot. */
export function rollForMe(random: Random): Action {
  const roll = makeMove('roll', (game) => fillSlots(clearVerdict(game) ?? game, random));
  return (state) => {
    if (!canRoll(state)) return {};
    if (!state.page.preview?.isRoll) return roll(state);
    // Leaving the linked roll and rolling are one step, so that one Undo takes back both.
    const next = { ...state, ...inOrder(leaveLinkedRoll, roll)(state) };
    return next.page.preview ? next : commitGame('roll', next.game)(state);
  };
}

export function canRoll(state: TutorState): boolean {
  const game = gameInView(state);
  if (state.page.preview?.isRoll && !leavesBattle(game)) {
    return game.dice.settledBy !== null && !state.game.hasBegun;
  }
  const open = clearVerdict(game) ?? game;
  const hasSlot = SIDES.some((side) => hasSlotFor(side, open));
  return hasSlot && !waitsToJoin(state) && !open.battle.isOver && violationsIn(open).length === 0;
}

/** Throws a die into each empty slot, starting with the side that was tapped last. */
function fillSlots(game: Game, random: Random): Game {
  let next = game;
  for (const side of game.dice.sidesTapped.at(-1) === 'defender' ? SIDES.toReversed() : SIDES) {
    while (hasSlotFor(side, next)) next = addDie(next, side, throwDie(random));
  }
  return next;
}

export function rollToEnd(random: Random): Action {
  return makeMove('roll-out', (game, state) => {
    if (!canRollToEnd(state)) return null;
    const first = fillSlots(clearVerdict(game) ?? game, random);
    const plan = first.dice.settledBy && !outcomeIn(first) && planOf(withoutRoute(first));
    const rest = plan && plan.ok ? rollOut(plan, random) : [];
    const last = rest.pop();
    if (!last) return first;
    const battle = {
      ...first.battle,
      armies: bySide((side) => String(last.armies[side])),
      rolls: [...rollsOf(first), ...rest],
    };
    const slots = emptySlots(optionsUsed(first.dice).includes('commander'));
    const dice = { ...slots, ...last.thrown, rolledOut: rest.length + 1 };
    return settleRoll({ ...first, battle, dice });
  });
}

export function canRollToEnd(state: TutorState): boolean {
  const isPlanned = planOf(withoutRoute(gameInView(state)))?.ok === true;
  return isPlanned && canRoll(state) && !state.page.preview?.isRoll;
}

function withoutRoute(game: Game): Game {
  return { ...game, battle: { ...game.battle, onward: [] } };
}

/** Settles the roll again, under the dice rules chosen since its verdict. */
export const ruleAgain: Action = makeMove('rule-again', (game) => {
  const open = withDice(game, { ...game.dice, settledBy: null });
  return settleRoll(open) ?? open;
});
