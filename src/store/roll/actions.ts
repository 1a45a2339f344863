import { diceAnnounced } from '../../rules/armies.js';
import { throwDice, type Face, type Random } from '../../rules/die.js';
import { isDieChange, objectionTo, type DieChange } from '../../rules/expert.js';
import { bySide, SIDES, type BySide, type Side } from '../../rules/side.js';
import { knownVariant, MOST_UNDOS, type Action } from '../state.js';
import {
  entryAfter,
  hasDice,
  holdsArmies,
  optionsUsed,
  resolveEntry,
  slotsOf,
} from './selectors.js';
import { NO_ROLL, type RollEntry, type RollState } from './state.js';

/** A key changes the selected die, or fills its side's next slot, of the next roll if need be. */
export function tapFace(side: Side, face: Face): Action {
  return (state) => {
    const { roll, variant } = state;
    if (roll.selected) {
      return roll.selected.side === side
        ? enter(roll, withDie(roll.entry, side, roll.selected.index, face))
        : {};
    }
    const entry = roll.entry.isSettled ? entryAfter(roll.entry, variant) : roll.entry;
    const slots = slotsOf(entry, knownVariant(state));
    const filled = entry.thrown[side].length;
    if (filled >= slots[side]) return { roll: { ...roll, refused: side } };

    const next = withDie(entry, side, filled, face);
    const isSettled = SIDES.every((each) => next.thrown[each].length >= Math.max(1, slots[each]));
    return enter(roll, { ...next, isSettled });
  };
}

/** The user says that no more dice were rolled. */
export const settle: Action = ({ roll, variant }) =>
  resolveEntry(roll.entry, variant).ok ? enter(roll, { ...roll.entry, isSettled: true }) : {};

export const nextRoll: Action = ({ roll, variant }) =>
  hasDice(roll.entry) ? enter(roll, entryAfter(roll.entry, variant)) : {};

export function rollForMe(wishes: BySide<number | null>, random: Random): Action {
  return (state) => {
    const entry = entryAfter(state.roll.entry, state.variant);
    const counts = diceAnnounced(wishes, slotsOf(entry, knownVariant(state)));
    if (counts.attacker === 0) return { roll: { ...state.roll, refused: 'attacker' } };
    const thrown = bySide((side) => throwDice(counts[side], random));
    return enter(state.roll, { ...entry, thrown, isSettled: true });
  };
}

export const undoEntry: Action = ({ roll: { past } }) => {
  const entry = past.at(-1);
  return entry ? { roll: { ...NO_ROLL, entry, past: past.slice(0, -1) } } : {};
};

/** Picking the selected die again lets it go. */
export function selectDie(side: Side, index: number): Action {
  return ({ roll }) => {
    if (index >= roll.entry.thrown[side].length) return {};
    const isAgain = roll.selected?.side === side && roll.selected.index === index;
    return { roll: { ...roll, selected: isAgain ? null : { side, index }, refused: null } };
  };
}

export const removeSelectedDie: Action = ({ roll }) => {
  if (!roll.selected) return {};
  const { side, index } = roll.selected;
  const { thrown, changes, armies, heldArmies } = roll.entry;
  const kept = changes
    .filter((change) => change.index !== index)
    .map((change) => (change.index > index ? { ...change, index: change.index - 1 } : change));
  // With a slot open again it is the user's own roll, for their own armies.
  return enter(roll, {
    ...roll.entry,
    thrown: { ...thrown, [side]: thrown[side].filter((_, at) => at !== index) },
    changes: side === 'attacker' ? kept : changes,
    armies: heldArmies ?? armies,
    heldArmies: null,
    isSettled: false,
    isGiven: false,
  });
};

export function setArmies(side: Side, typed: string): Action {
  return ({ roll, variant }) => {
    const { entry } = roll;
    const next = holdsArmies(entry, variant)
      ? { ...entry, heldArmies: { ...entryAfter(entry, variant).armies, [side]: typed } }
      : { ...entry, armies: { ...entry.armies, [side]: typed }, isGiven: false };
    // However many keystrokes the counts take, they are one step to undo.
    const before = roll.past.at(-1);
    const isTyping = before?.thrown === entry.thrown && armiesDiffer(before, entry);
    return enter(isTyping ? { ...roll, entry: before, past: roll.past.slice(0, -1) } : roll, next);
  };
}

function armiesDiffer(one: RollEntry, other: RollEntry): boolean {
  return one.armies !== other.armies || one.heldArmies !== other.heldArmies;
}

/** Shows a roll from elsewhere. The user's armies wait behind it, and Undo goes back to theirs. */
export function showRoll(given: RollEntry): Action {
  return ({ roll, variant }) => {
    const isCounted = ({ armies }: RollEntry) => SIDES.some((side) => armies[side] !== '');
    const own = entryAfter(roll.entry, variant);
    if (!isCounted(own) || isCounted(given)) return enter(roll, given);
    return enter(roll, { ...given, [given.isGiven ? 'heldArmies' : 'armies']: own.armies });
  };
}

export function claimLosses(side: Side, lost: number): Action {
  return ({ roll }) => ({ roll: { ...roll, claim: { ...roll.claim, [side]: lost } } });
}

export function changeDie(change: DieChange): Action {
  return ({ roll, options }) => {
    const { entry } = roll;
    const isAllowed =
      entry.isSettled &&
      isDieChange(change, entry.thrown.attacker.length) &&
      !objectionTo('attacker', change.option, { options, used: optionsUsed(entry) });
    return isAllowed ? enter(roll, { ...entry, changes: [...entry.changes, change] }) : {};
  };
}

export const undoChange: Action = ({ roll }) =>
  enter(roll, { ...roll.entry, changes: roll.entry.changes.slice(0, -1) });

export const startNewTurn: Action = ({ roll }) =>
  enter(roll, { ...roll.entry, commanderUsed: false });

/** Every edit goes through here, so that Undo can take it back. */
function enter({ entry: before, past }: RollState, entry: RollEntry): { roll: RollState } {
  return { roll: { ...NO_ROLL, entry, past: [...past, before].slice(-MOST_UNDOS) } };
}

function withDie(entry: RollEntry, side: Side, index: number, face: Face): RollEntry {
  const dice = [...entry.thrown[side]];
  dice[index] = face;
  const changes = entry.changes.filter((change) => side === 'defender' || change.index !== index);
  return { ...entry, thrown: { ...entry.thrown, [side]: dice }, changes };
}
