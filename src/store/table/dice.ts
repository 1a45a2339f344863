import { rollOut } from '../../rules/battle.js';
import { isFace, type Random, throwDice, throwDie } from '../../rules/die.js';
import { COMMANDER_FACE, type ExpertOption, isDieChange, objectionTo } from '../../rules/expert.js';
import { bySide, type Side, SIDES } from '../../rules/side.js';
import { type Action, inOrder, type TutorState } from '../state.js';
import {
  entryAfter,
  isCounted,
  optionsUsed,
  resolveEntry,
  settledRoll,
  standing,
  violationsIn,
} from './entry.js';
import {
  battleInView,
  isAtLimit,
  outcomeIn,
  planOf,
  rollsOf,
  slotsOf,
  waitsToJoin,
} from './selectors.js';
import { toOwnTable } from './show.js';
import { type Battle, type Entry, HANDS_OFF } from './state.js';
import { edit, leavingShow } from './undo.js';

/** A key fills its side's next slot, or gives the selected die its face. It never starts a roll. */
export function tapKey(side: Side, face: number): Action {
  return (state) => {
    const { selected, variant } = state;
    const battle = battleInView(state);
    const { entry } = battle;
    const refusal = { refused: { side, face } };
    if (battle.isOver) return {};
    if (!isFace(face) || (selected && selected.side !== side)) return refusal;
    if (selected?.isRerolled) return changeDie('card-reroll', face)(state);
    if (selected) return edit(() => ({ entry: withDie(entry, side, selected.index, face) }))(state);

    const slots = slotsOf(battle, variant);
    const filled = entry.thrown[side].length;
    if (entry.isSettled || filled >= slots[side] || slots.attacker === 0) return refusal;
    const next = withDie(entry, side, filled, face);
    const isFull = SIDES.every((each) => next.thrown[each].length === slots[each]);
    return edit(() => ({ entry: (isFull && settled(next, variant)) || next }))(state);
  };
}

/** The players say that no more dice were rolled. */
export const settle: Action = edit(({ entry }, { variant }) => {
  const next = entry.isSettled ? null : settled(entry, variant);
  return next && { entry: next };
});

export const nextRoll: Action = goOn((battle, state) =>
  battle.entry.isSettled ? opened(battle, state) : null,
);

/** Begins another roll if need be, and throws a die for each empty slot. */
export function rollForMe(random: Random): Action {
  return goOn((battle, state) => thrown(battle, state, random));
}

export function rollItOut(random: Random): Action {
  return edit((battle, state) => {
    const first = canRollOut(state) ? thrown(battle, state, random) : null;
    const ahead =
      first &&
      !outcomeIn(first.entry, state.variant) &&
      planOf({ ...first, onward: [] }, state.variant);
    const rest = ahead && ahead.ok ? rollOut(ahead, random) : [];
    const last = rest.pop();
    if (!first || !last) return first;
    const entry = {
      ...entryAfter(first.entry, state.variant),
      ...last,
      armies: bySide((side) => String(last.armies[side])),
      isSettled: true,
      rolledOut: rest.length + 1,
    };
    return { rolls: [...rollsOf(first, state.variant), ...rest], entry };
  });
}

export function canRoll(before: TutorState): boolean {
  const state = leadsToOwnTable(before) ? { ...before, ...toOwnTable(before) } : before;
  const battle = opened(battleInView(state), state);
  return battle !== null && violationsIn(battle.entry, state.variant).length === 0;
}

export function canRollOut(state: TutorState): boolean {
  const battle = battleInView(state);
  const plan = planOf({ ...battle, onward: [] }, state.variant);
  return canRoll(state) && !battle.entry.isGiven && plan?.ok === true && !isAtLimit(plan);
}

/** Picking the selected die again lets it go. */
export function selectDie(side: Side, index: number): Action {
  return ({ selected }) => {
    const isAgain = selected?.side === side && selected.index === index;
    return { ...HANDS_OFF, selected: isAgain ? null : { side, index } };
  };
}

export const removeDie: Action = edit(({ entry }, { selected }) => {
  if (!selected) return null;
  const { side, index } = selected;
  const changes = entry.changes
    .filter((change) => side === 'defender' || change.index !== index)
    .map((change) =>
      side === 'attacker' && change.index > index ? { ...change, index: change.index - 1 } : change,
    );
  const thrown = { ...entry.thrown, [side]: entry.thrown[side].toSpliced(index, 1) };
  return { entry: { ...entry, thrown, changes, isSettled: false, variant: null } };
});

/** An expert option acts on the selected die. */
function changeDie(option: ExpertOption, face: number): Action {
  return edit(({ entry }, { selected, options }) => {
    const change = { option, index: selected?.index, face };
    const isAllowed =
      selected && !objectionTo(selected.side, option, { options, used: optionsUsed(entry) });
    return isAllowed && isDieChange(change, entry.thrown.attacker.length)
      ? { entry: { ...entry, changes: [...entry.changes, change] } }
      : null;
  });
}

export const playCommander: Action = changeDie('commander', COMMANDER_FACE);

export const playCard: Action = ({ selected }) => ({
  ...HANDS_OFF,
  selected: selected && { ...selected, isRerolled: true },
});

export function rerollForMe(random: Random): Action {
  return changeDie('card-reroll', throwDie(random));
}

/** Rules on the roll in view by the variant chosen since. */
export const ruleAgain: Action = edit(({ entry }, { variant }) => {
  const open = { ...entry, isSettled: false, variant: null };
  return { entry: settled(open, variant) ?? open };
});

export function claimLosses(side: Side, lost: number): Action {
  return ({ claim }) => ({ claim: { ...claim, [side]: lost } });
}

/** Once armies have paid for a roll, a change of rules must not bring them back. */
function settled(entry: Entry, variant: string): Entry | null {
  const roll = resolveEntry(entry, variant);
  if (!roll.ok) return null;
  const isPaidFor = isCounted(standing(entry, variant)) && !entry.isGiven;
  return { ...entry, isSettled: true, variant: isPaidFor ? roll.variant : null };
}

/** The battle with slots open for a roll, or `null` while something else must happen first. */
function opened(battle: Battle, state: TutorState): Battle | null {
  const { entry } = battle;
  const { variant } = state;
  if (battle.isOver || waitsToJoin(state)) return null;
  if (!entry.isSettled) return battle;
  if (outcomeIn(entry, variant)) return null;
  const rolls = entry.isGiven ? [] : rollsOf(battle, variant);
  return { ...battle, rolls, entry: entryAfter(entry, variant), moveIn: null };
}

function thrown(before: Battle, state: TutorState, random: Random): Battle | null {
  const battle = canRoll(state) ? opened(before, state) : null;
  if (!battle) return null;
  const slots = slotsOf(battle, state.variant);
  const dice = bySide((side) => {
    const entered = battle.entry.thrown[side];
    return [...entered, ...throwDice(Math.max(0, slots[side] - entered.length), random)];
  });
  const entry = settled({ ...battle.entry, thrown: dice }, state.variant);
  return entry && { ...battle, entry };
}

/** After a given roll comes a battle between the armies that it leaves or, with none, the reader's own. */
function leadsToOwnTable(state: TutorState): boolean {
  const { entry } = battleInView(state);
  const { variant } = state;
  if (!entry.isGiven || !entry.isSettled) return false;
  return (
    !settledRoll(entry, variant) ||
    !isCounted(standing(entry, variant)) ||
    outcomeIn(entry, variant) !== null
  );
}

function goOn(change: (battle: Battle, state: TutorState) => Battle | null): Action {
  const atOwnTable = leavingShow(
    inOrder(
      toOwnTable,
      edit((battle, state) => change(battle, state) ?? battle),
    ),
  );
  return (state) => (leadsToOwnTable(state) ? atOwnTable : edit(change))(state);
}

function withDie(entry: Entry, side: Side, index: number, face: number): Entry {
  const dice = entry.thrown[side].toSpliced(index, 1, face);
  const changes = entry.changes.filter((change) => side === 'defender' || change.index !== index);
  return { ...entry, thrown: { ...entry.thrown, [side]: dice }, changes };
}
