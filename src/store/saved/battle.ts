import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { armiesAfter } from '../../rules/armies.js';
import { replay, type Roll } from '../../rules/battle.js';
import { bySide } from '../../rules/side.js';
import type { Action, TutorState } from '../state.js';
import { rollsOf, rulesOfTable } from '../table/selectors.js';
import {
  type Battle,
  EMPTY_TABLE,
  HANDS_OFF,
  type Moment,
  NEW_BATTLE,
  NO_DICE,
  type Table,
} from '../table/state.js';
import { momentOf, MOST_UNDOS } from '../table/undo.js';
import type { SharedFormat } from './format.js';
import * as stored from './table.js';

export const BATTLE_FORMAT: SharedFormat = {
  part: 'battle',
  version: 3,
  pick: (state) => state.table,
  write: (state) => stored.written(state.table),
  restore: (data, version) => {
    if (version === 3) return restored(data);
    // Version 1 held one battle, or none.
    return migrated(version === 1 && !dequal(data, {}) ? [data] : Object.values(data));
  },
  merge: (base, mine, theirs) => {
    if (dequal(theirs.table, base.table) || dequal(theirs.table, mine.table)) return {};
    if (!dequal(mine.table, base.table)) return 'ask';
    return laying(theirs.table, !theirs.unsaved.battle)(mine);
  },
};

function laying(table: Table, isWhole: boolean): Action {
  return (state): Partial<TutorState> => ({
    ...HANDS_OFF,
    ...(state.place.view === 'battle' && rulesOfTable({ ...state, table })),
    table,
    ...(!isWhole && { unsaved: { ...state.unsaved, battle: 'damaged' } }),
  });
}

/** The battles that can be read. Undo counts battles, so with one missing it starts afresh. */
function salvaged(
  turn: readonly (Battle | null)[],
  past: readonly Moment[] | null,
  rules: Table['rules'],
): Action {
  const isWhole = past !== null && !turn.includes(null);
  const earlier = turn.slice(0, -1).filter((battle) => battle !== null);
  return laying(
    { earlier, battle: turn.at(-1) ?? NEW_BATTLE, past: isWhole ? past : [], rules },
    isWhole,
  );
}

function read<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> | null {
  const parsed = v.safeParse(schema, data);
  return parsed.success ? parsed.output : null;
}

function restored({ earlier, battle, past, rules }: Readonly<Record<string, unknown>>): Action {
  const turn = [...(Array.isArray(earlier) ? earlier : [null]), battle].map((it) =>
    read(stored.battle, it),
  );
  return salvaged(turn, read(stored.past, past), read(stored.rules, rules) ?? {});
}

const { both, count } = stored;

const version2 = v.object({
  start: both(count),
  variant: stored.variant,
  stopAt: count,
  rounds: v.array(
    v.object({ ...both(v.array(stored.face)).entries, changes: v.optional(stored.changes, []) }),
  ),
  onward: v.optional(v.array(count), []),
  rolledOutFrom: v.nullish(count, null),
  calledOff: v.boolean(),
  movedIn: v.nullable(count),
});

function migrated(data: readonly unknown[]): Action {
  const turn = data.map((it) => fromVersion2(read(version2, it)));
  const last = turn.at(-1);
  if (last === undefined) return laying(EMPTY_TABLE, true);
  if (last === null) return salvaged(turn, [], {});
  const fought = turn.flatMap((battle) => (battle ? battle.rolls : []));
  const earlierEntries = turn.slice(0, -1).flatMap((battle) => battle?.entry ?? []);
  const commanderUsed = [...fought, ...earlierEntries].some(({ changes }) =>
    changes.some(({ option }) => option === 'commander'),
  );
  const battle = { ...last, entry: { ...last.entry, commanderUsed } };
  return salvaged(turn.with(-1, battle), wayBack(battle, turn.length - 1), {
    variant: last.entry.variant ?? 'classic',
  });
}

/** It counted the armies once, so every roll is checked against those of its time. */
function fromVersion2(battle: v.InferOutput<typeof version2> | null): Battle | null {
  if (!battle) return null;
  const { variant, stopAt, onward, rolledOutFrom, calledOff, movedIn } = battle;
  const rolls: Roll[] = [];
  let armies = battle.start;
  for (const { changes, ...thrown } of battle.rounds) {
    const roll = { thrown, changes, armies, variant };
    if (!stored.couldBeRolled(roll)) return null;
    rolls.push(roll);
    armies = armiesAfter(armies, replay(roll).losses);
  }
  const last = rolls.pop();
  if (!last) return null;
  return {
    ...NEW_BATTLE,
    rolls,
    entry: {
      ...slotsBefore(last),
      thrown: last.thrown,
      changes: last.changes,
      isSettled: true,
      variant,
      rolledOut: Math.max(0, rolls.length - (rolledOutFrom ?? rolls.length)),
    },
    stopAt: stopAt > 1 ? String(stopAt) : '',
    onward: onward.map(String),
    isOver: calledOff || movedIn !== null,
    moveIn: movedIn === null ? null : String(movedIn),
  };
}

function slotsBefore({ armies }: Roll) {
  return { ...NO_DICE, armies: bySide((side) => String(armies[side])) };
}

/** It kept no actions, so Undo takes back the battle's ending, and then one throw at a time. */
function wayBack(battle: Battle, earlier: number): Moment[] {
  const going = {
    ...momentOf({ earlier: [], battle: { ...battle, isOver: false, moveIn: null } }),
    earlier,
  };
  const throws = rollsOf(battle, 'classic').slice(
    0,
    battle.rolls.length + 1 - battle.entry.rolledOut,
  );
  return [
    ...throws.map((roll, rolls) => ({
      earlier,
      rolls,
      battle: { ...going.battle, entry: slotsBefore(roll) },
    })),
    ...(battle.isOver ? [going] : []),
  ].slice(-MOST_UNDOS);
}
