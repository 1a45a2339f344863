import { undone } from '../game/state.js';
import type { Action, TutorState } from '../state.js';
import { mended } from './entry.js';
import { isUnderWay, tableInView, waitsToJoin } from './selectors.js';
import { type Battle, EMPTY_TABLE, HANDS_OFF, type Moment, NEITHER, type Table } from './state.js';

/** Enough to go back through a long attack. */
export const MOST_UNDOS = 200;

export function momentOf({
  earlier,
  battle: { rolls, ...battle },
}: Pick<Table, 'earlier' | 'battle'>): Moment {
  return { earlier: earlier.length, rolls: rolls.length, battle };
}

/** The table after one action, which Undo can take back. */
export function after(table: Table, change: Partial<Table>, moment = momentOf(table)): Table {
  return { ...table, ...change, past: [...(change.past ?? table.past), moment].slice(-MOST_UNDOS) };
}

/** Puts a table in the place of the one in view. */
export function laid(table: Table, state: TutorState): Partial<TutorState> {
  const played = { ...table, rules: { variant: state.variant, options: state.options } };
  const next = { ...HANDS_OFF, claim: NEITHER, [state.isOnShow ? 'shown' : 'table']: played };
  // With no turn under way, a linked battle has nothing to ask.
  return waitsToJoin({ ...state, ...next }) && !isUnderWay(state.table)
    ? { ...next, table: played, shown: EMPTY_TABLE, isOnShow: false }
    : next;
}

/** An action on the reader's own table that puts away what is on show. Undo brings that back. */
export function leavingShow(action: Action): Action {
  return (state) => {
    const next = { ...state, ...action(state) };
    const { past } = next.table;
    const last = past.at(-1);
    return last
      ? {
          ...next,
          table: { ...next.table, past: past.with(-1, { ...last, rules: state.table.rules }) },
        }
      : next;
  };
}

/**
 * One action on the battle in view. Where `change` gives `null`, nothing happens. One that
 * `continues` the last, as a second keystroke in a field does, is taken back with it.
 */
export function edit(
  change: (battle: Battle, state: TutorState) => Partial<Battle> | null,
  continues = false,
): Action {
  return (state) => {
    const table = tableInView(state);
    const changed = change(table.battle, state);
    if (!changed) return {};
    const entry = mended(table.battle.entry, changed.entry ?? table.battle.entry, state.variant);
    const battle = { ...table.battle, ...changed, entry };
    return laid(continues ? { ...table, battle } : after(table, { battle }), state);
  };
}

export const undo: Action = (state) => {
  const table = tableInView(state);
  const moment = table.past.at(-1);
  if (!moment) return {};
  const turn = moment.ended ?? [...table.earlier, table.battle];
  const rolls = turn[moment.earlier]?.rolls.slice(0, moment.rolls) ?? [];
  const before = {
    ...table,
    earlier: turn.slice(0, moment.earlier),
    battle: { ...moment.battle, rolls },
    past: table.past.slice(0, -1),
  };
  const show = { ...HANDS_OFF, isOnShow: true };
  // The table was empty before it took over from a given roll.
  if (before.battle.entry.isGiven && !state.isOnShow) {
    return { ...show, shown: before, table: EMPTY_TABLE };
  }
  // The turn that comes back brings its sums with it.
  const { game } = state;
  const sums = moment.ended && game.past.at(-1)?.clearedTable && { game: undone(game) };
  return moment.rules && isUnderWay(state.shown)
    ? { ...show, ...sums, ...state.shown.rules, table: { ...before, rules: moment.rules } }
    : { ...laid(before, state), ...sums };
};
