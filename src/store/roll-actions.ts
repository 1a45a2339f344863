import type { Face } from '../rules/die.js';
import { isDieChange, objectionTo, type DieChange } from '../rules/expert.js';
import { bySide, opponentOf, type BySide, type Side } from '../rules/side.js';
import { VARIANTS } from '../rules/variant.js';
import { goTo } from './navigation.js';
import { EMPTY_ROLL, edited, knownVariant, optionsUsed, resolveEntry } from './roll-entry.js';
import { inOrder, type Action, type Entered, type Playback, type RollEntry } from './state.js';

/** A tap on a pad: it changes the selected die, or adds one, or waits for the next roll. */
export function tapFace(side: Side, face: Face): Action {
  return (state) => {
    const { selected } = state.roll;
    if (selected?.side === side) return { roll: withDie(state.roll, side, selected.index, face) };
    const roll = state.roll.isExample ? EMPTY_ROLL : state.roll;
    const isFull = roll.thrown[side].length >= VARIANTS[knownVariant(state)].mostDice[side];
    // Once a finished roll has overflowed, further taps belong to the next roll, on either side.
    const isNextRoll = roll.overflow !== null && resolveEntry(roll, state.variant).ok;
    if (isFull || isNextRoll) return { roll: overflowing(roll, side, face) };
    const from = roll.thrown[side].length;
    const streak = roll.streak?.side === side ? roll.streak : { side, from };
    return { roll: { ...withDie(roll, side, from, face), streak } };
  };
}

/** Removes the selected die, or the side's latest. */
export function takeBack(side: Side): Action {
  return ({ roll }) => {
    if (roll.overflow) return { roll: withoutLastOverflow(roll, roll.overflow, side) };
    const index = roll.selected?.side === side ? roll.selected.index : roll.thrown[side].length - 1;
    const changes =
      side === 'defender'
        ? roll.changes
        : roll.changes
            .filter((change) => change.index !== index)
            .map((change) =>
              change.index > index ? { ...change, index: change.index - 1 } : change,
            );
    const dice = roll.thrown[side].filter((_, at) => at !== index);
    return { roll: edited(roll, { thrown: { ...roll.thrown, [side]: dice }, changes }) };
  };
}

export function selectDie(side: Side, index: number): Action {
  return ({ roll }) => {
    if (index >= roll.thrown[side].length) return {};
    const again = roll.selected?.side === side && roll.selected.index === index;
    const playback = { ...roll.playback, playing: false };
    return {
      roll: { ...roll, selected: again ? null : { side, index }, overflow: null, playback },
    };
  };
}

export function setArmies(side: Side, typed: string): Action {
  return ({ roll }) => ({ roll: edited(roll, { armies: { ...roll.armies, [side]: typed } }) });
}

export function setPlayback(playback: Playback): Action {
  return ({ roll }) => ({ roll: { ...roll, playback, selected: null } });
}

export const dropOverflow: Action = ({ roll }) => ({ roll: { ...roll, overflow: null } });

/** Makes the taps that did not fit once more, for another variant may have room for them. */
export const retryOverflow: Action = (state) => {
  const { overflow } = state.roll;
  if (!overflow) return {};
  const taps = [overflow.side, opponentOf(overflow.side)].flatMap((side) =>
    overflow.faces[side].map((face) => tapFace(side, face)),
  );
  return inOrder(dropOverflow, ...taps)(state);
};

export function givenRoll(
  dice: BySide<readonly Entered[]>,
  counted?: BySide<number | null>,
): RollEntry {
  const armies = bySide((side) => String(counted?.[side] ?? ''));
  return { ...EMPTY_ROLL, thrown: bySide((side) => dice[side]), armies };
}

export function openRoll(roll: RollEntry): Action {
  return inOrder(goTo('roll'), () => ({ roll }));
}

function withDie(roll: RollEntry, side: Side, index: number, face: Face): RollEntry {
  const dice = [...roll.thrown[side]];
  dice[index] = face;
  const changes = roll.changes.filter((change) => side === 'defender' || change.index !== index);
  return edited(roll, { thrown: { ...roll.thrown, [side]: dice }, changes });
}

function overflowing(roll: RollEntry, side: Side, face: Face): RollEntry {
  const overflow = roll.overflow ?? { side, faces: { attacker: [], defender: [] } };
  const faces = { ...overflow.faces, [side]: [...overflow.faces[side], face] };
  return { ...roll, selected: null, overflow: { ...overflow, faces } };
}

function withoutLastOverflow(
  roll: RollEntry,
  overflow: NonNullable<RollEntry['overflow']>,
  side: Side,
): RollEntry {
  const faces = { ...overflow.faces, [side]: overflow.faces[side].slice(0, -1) };
  const isEmpty = faces.attacker.length + faces.defender.length === 0;
  return { ...roll, overflow: isEmpty ? null : { ...overflow, faces } };
}

export function changeDie(change: DieChange): Action {
  return ({ roll, options }) =>
    !isDieChange(change, roll.thrown.attacker.length) ||
    objectionTo('attacker', change.option, { options, used: optionsUsed(roll) })
      ? {}
      : { roll: edited(roll, { changes: [...roll.changes, change] }) };
}

export const undoChange: Action = ({ roll }) => ({
  roll: edited(roll, { changes: roll.changes.slice(0, -1) }),
});

export const startNewTurn: Action = ({ roll }) => ({ roll: { ...roll, commanderUsed: false } });
