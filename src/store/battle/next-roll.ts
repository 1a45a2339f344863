import { type Battle, type BattleRoll, beginBattle, rollOut } from '../../rules/battle.js';
import type { LegalBattle } from '../../rules/check.js';
import { type Face, type Random, throwDice } from '../../rules/die.js';
import { type BySide, bySide, type Side, SIDES } from '../../rules/side.js';
import type { Action } from '../state.js';
import { step, withCurrent, withoutRolls, withPlan } from './edit.js';
import { battleAhead, battleShown, diceForNextRoll, isEntering, isStopped } from './selectors.js';
import { type BattleState, NEW_BATTLE, NO_DICE } from './state.js';

/** A key changes the selected die, or fills its side's next slot. The last die logs the roll. */
export function enterFace(side: Side, face: Face): Action {
  return (state) => {
    const { selected, entered } = state.battle;
    if (selected) return selected.side === side ? editSelectedDie(face)(state) : {};
    const ahead = battleAhead(state);
    if (ahead.ok && entered[side].length >= diceForNextRoll(ahead, state.battle)[side]) {
      return { battle: { ...state.battle, refused: side } };
    }
    return enter((battle) => ({
      entered: { ...entered, [side]: [...entered[side], face] },
      announced: battle.announced,
    }))(state);
  };
}

export function announce(side: Side, count: number): Action {
  return enter(({ announced, entered }, ahead) => ({
    // The most for now is the most from here on.
    announced: {
      ...announced,
      [side]: count < diceForNextRoll(ahead, NEW_BATTLE)[side] ? count : null,
    },
    entered: { ...entered, [side]: entered[side].slice(0, count) },
  }));
}

/** The user says that no more dice were rolled. */
export const settleBattleRoll: Action = fight((current, { entered }) =>
  SIDES.every((side) => entered[side].length > 0) ? withRoll(current, entered) : null,
);

/** Throws whichever of the chosen dice have not been tapped in. */
export function rollOnce(random: Random): Action {
  return fight((current, battle, ahead) => withRoll(current, completed(battle, ahead, random)));
}

export function rollItOut(random: Random): Action {
  return fight((current, battle, ahead) => {
    if (isStopped(ahead)) return null;
    const begun = withRoll(current, completed(battle, ahead, random));
    return { ...rollOut(begun, battle.announced, random), rolledOutFrom: current.rounds.length };
  });
}

/** Of the roll being tapped in, or else of the latest. Picking the selected die again lets it go. */
export function selectBattleDie(side: Side, index: number): Action {
  return ({ battle }) => {
    const isAgain = battle.selected?.side === side && battle.selected.index === index;
    return { battle: { ...battle, selected: isAgain ? null : { side, index }, refused: null } };
  };
}

/** With `null` for a face, removes the die. A logged roll is then open again. */
export function editSelectedDie(face: Face | null): Action {
  return step((battle, state) => {
    if (!battle.selected) return null;
    const { side, index } = battle.selected;
    const edited = (dice: BySide<readonly Face[]>) =>
      bySide((each) =>
        each !== side
          ? dice[each]
          : face === null
            ? dice[each].toSpliced(index, 1)
            : dice[each].with(index, face),
      );
    if (isEntering(battle)) return { entered: edited(battle.entered) };

    const current = battleShown(state);
    const latest = current?.rounds.at(-1);
    if (!current || !latest) return null;
    const before = withoutRolls(current, 1);
    if (face === null) return { ...withCurrent(battle, before), entered: edited(latest) };
    const changes =
      latest.changes?.filter((change) => side === 'defender' || change.index !== index) ?? [];
    return withCurrent(battle, withRoll(before, { ...edited(latest), changes }));
  });
}

function enter(
  change: (battle: BattleState, ahead: LegalBattle) => Pick<BattleState, 'entered' | 'announced'>,
): Action {
  return whileGoing((current, before, ahead) => {
    const battle = { ...before, ...change(before, ahead), selected: null, refused: null };
    const slots = diceForNextRoll(ahead, battle);
    const isFull = SIDES.every((side) => battle.entered[side].length === slots[side]);
    return isFull ? logged(battle, withRoll(current, battle.entered), current) : battle;
  });
}

function fight(
  roll: (current: Battle, battle: BattleState, ahead: LegalBattle) => Battle | null,
): Action {
  return whileGoing((current, battle, ahead) => {
    const after = roll(current, battle, ahead);
    return after && logged(battle, after, current);
  });
}

/** Acts only while a roll is legal, on the battle shown or on a new one from the armies typed. */
function whileGoing(
  act: (current: Battle, battle: BattleState, ahead: LegalBattle) => BattleState | null,
): Action {
  return step((battle, state) => {
    const ahead = battleAhead(state);
    if (!ahead.ok) return null;
    const current = battleShown(state) ?? beginBattle(ahead.armies, ahead.variant);
    return current.calledOff ? null : act(withPlan(current, battle), battle, ahead);
  });
}

/** A battle's first roll adds it to the turn, so no battle ever replaces another. */
function logged(battle: BattleState, after: Battle, before: Battle): BattleState {
  const earlier = before.rounds.length > 0 ? battle.turn.slice(0, -1) : battle.turn;
  return { ...battle, ...NO_DICE, turn: [...earlier, after], showsCurrent: true };
}

function withRoll(current: Battle, roll: BattleRoll): Battle {
  return { ...current, rounds: [...current.rounds, roll], rolledOutFrom: null };
}

function completed(battle: BattleState, ahead: LegalBattle, random: Random): BattleRoll {
  const dice = diceForNextRoll(ahead, battle);
  return bySide((side) => [
    ...battle.entered[side],
    ...throwDice(dice[side] - battle.entered[side].length, random),
  ]);
}
