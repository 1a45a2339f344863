import * as v from 'valibot';
import { SIDES } from '../../rules/side.js';
import { type Action, inOrder, type TutorState } from '../state.js';
import { nextBattle, plan } from '../table/battle.js';
import { nextRoll } from '../table/dice.js';
import { isUnderWay } from '../table/selectors.js';
import { EMPTY_TABLE, NEITHER, NEW_BATTLE, NO_DICE, type Table } from '../table/state.js';
import { edit, momentOf } from '../table/undo.js';
import { both, count, entry, face } from './table.js';

const rollEntry = v.pipe(
  v.object({
    ...v.omit(entry, ['recount', 'variant', 'rolledOut']).entries,
    heldArmies: v.nullable(both(v.string())),
  }),
  v.transform(({ heldArmies, ...kept }) => ({
    ...NO_DICE,
    ...kept,
    recount: heldArmies ?? NEITHER,
  })),
);

/** Version 1 had a screen for single rolls, and another for the battle. */
export const version1 = v.object({
  roll: v.object({ entry: rollEntry, past: v.array(rollEntry), claim: both(v.nullable(count)) }),
  battle: v.object({
    armies: both(v.string()),
    onward: v.optional(v.array(v.string()), []),
    stopAt: v.string(),
    showsCurrent: v.boolean(),
    announced: both(v.nullable(v.picklist([1, 2, 3]))),
    entered: both(v.array(face)),
  }),
});

/** The battle goes on at the reader's table. The single roll has it if it is free, and is otherwise on show. */
export function fromVersion1(
  { roll, battle }: v.InferOutput<typeof version1>,
  state: TutorState,
): Partial<TutorState> {
  const { armies, onward, stopAt, showsCurrent, announced, entered } = battle;
  const hasDice = SIDES.some((side) => entered[side].length > 0);
  const isAsOffered = armies.attacker === '10' && armies.defender === '7';
  const isNew = !showsCurrent && (hasDice || !isAsOffered);
  const enter = (fields: Partial<typeof NO_DICE>) =>
    edit((it) => ({ entry: { ...it.entry, ...fields } }), !hasDice);
  const actions: Action[] = [
    ...(isNew ? [nextBattle, enter({ armies })] : []),
    ...(isNew || showsCurrent ? [plan({ onward, stopAt, dice: announced }, true)] : []),
    ...(hasDice ? [nextRoll, enter({ thrown: entered })] : []),
  ];
  const { table = state.table } = inOrder(...actions)(state);

  const withRoll = (it: typeof NO_DICE) => ({
    ...EMPTY_TABLE,
    battle: { ...NEW_BATTLE, entry: it },
  });
  const single: Table = {
    ...withRoll(roll.entry),
    past: roll.past.map((it) => momentOf(withRoll(it))),
    rules: { variant: state.variant, options: state.options },
  };
  const isFree = !isUnderWay(table) && isUnderWay(single) && !roll.entry.isGiven;
  return { claim: roll.claim, ...(isFree ? { table: single } : { table, shown: single }) };
}
