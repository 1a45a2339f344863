import { isCount } from '../../rules/armies.js';
import type { Battle } from '../../rules/battle.js';
import { bySide } from '../../rules/side.js';
import { type Action, MOST_UNDOS, type TutorState } from '../state.js';
import { numberOrText, optionalNumber } from '../typed.js';
import { battleShown, isEntering, withRoomForDice } from './selectors.js';
import { type BattleEntry, type BattleState, NO_DICE, resumeBattle } from './state.js';

/** One step for Undo to take back. Where `change` gives `null`, nothing happens. */
export function step(
  change: (battle: BattleState, state: TutorState) => Partial<BattleState> | null,
): Action {
  return (state) => {
    const { past, selected: _selected, refused: _refused, ...before } = state.battle;
    const changed = change(state.battle, state);
    if (!changed) return {};
    const battle = { ...state.battle, selected: null, refused: null, ...changed };
    return { battle: { ...battle, past: [...past, before].slice(-MOST_UNDOS) } };
  };
}

/** A step that changes the battle on screen. */
export function changeBattle(
  change: (current: Battle, state: TutorState) => Battle | null,
): Action {
  return step((battle, state) => {
    const current = battleShown(state);
    const changed = current && change(current, state);
    return changed && withCurrent(battle, changed);
  });
}

/** Left with no rolls, the battle leaves the turn, and its starting armies are offered again. */
export function withCurrent(battle: BattleState, current: Battle): BattleState {
  const earlier = battle.turn.slice(0, -1);
  return current.rounds.length > 0
    ? { ...battle, ...NO_DICE, turn: [...earlier, current] }
    : {
        ...battle,
        ...NO_DICE,
        turn: earlier,
        showsCurrent: false,
        armies: bySide((side) => String(current.start[side])),
      };
}

/** The battle as it was before its last `count` rolls. */
export function withoutRolls(battle: Battle, count: number): Battle {
  return {
    ...battle,
    rounds: battle.rounds.slice(0, -count),
    rolledOutFrom: null,
    calledOff: false,
    movedIn: null,
  };
}

/** The battle with what is typed for its limit and its route, as far as that is legal. */
export function withPlan(battle: Battle, { stopAt, onward }: BattleState): Battle {
  const limit = optionalNumber(stopAt) ?? 1;
  return {
    ...battle,
    stopAt: isCount(limit) ? limit : battle.stopAt,
    onward: onward.map(numberOrText).filter(isCount),
  };
}

/** Takes back the last step. After a reload, that is the last thing that the stored battle shows. */
export const undo: Action = (state) => {
  const { battle } = state;
  const before = battle.past.at(-1);
  if (before) return backTo(before)(state);
  const current = battleShown(state);
  if (isEntering(battle)) {
    const side = battle.entered.defender.length > 0 ? 'defender' : 'attacker';
    return {
      battle: {
        ...battle,
        ...NO_DICE,
        entered: { ...battle.entered, [side]: battle.entered[side].slice(0, -1) },
      },
    };
  }
  if (!current) return battle.turn.length > 0 ? resumeBattle(state) : {};
  const { movedIn, calledOff, rolledOutFrom, rounds } = current;
  if (movedIn !== null || (calledOff && rolledOutFrom === null)) {
    return { battle: withCurrent(battle, { ...current, movedIn: null, calledOff: false }) };
  }
  return {
    battle: withCurrent(
      battle,
      withoutRolls(current, rounds.length - (rolledOutFrom ?? rounds.length - 1)),
    ),
  };
};

function backTo(before: BattleEntry): Action {
  return ({ battle, variant: inForce }) => {
    const { stopAt, onward } = numberOf(before) === numberOf(battle) ? battle : before;
    const restored = { ...NO_DICE, ...before, stopAt, onward, past: battle.past.slice(0, -1) };
    const current = before.showsCurrent ? before.turn.at(-1) : undefined;
    const turn = current ? before.turn.with(-1, withPlan(current, restored)) : before.turn;
    const variant = current?.variant ?? inForce;
    return { variant, battle: withRoomForDice({ variant, battle: { ...restored, turn } }) };
  };
}

/** Which battle of the turn is on screen. What is typed for it outlasts the undoing of its rolls. */
function numberOf({ turn, showsCurrent }: BattleEntry): number {
  return turn.length + (showsCurrent ? 0 : 1);
}

export function canUndo(battle: BattleState): boolean {
  return battle.past.length > 0 || battle.turn.length > 0 || isEntering(battle);
}
