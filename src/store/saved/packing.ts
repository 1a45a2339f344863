// The games of a history are nearly alike, so each is stored as it differs from the one after it.
import * as v from 'valibot';
import { WAYS } from '../../rules/edition.js';
import type { Roll } from '../../rules/battle.js';
import { checkRoll } from '../../rules/check.js';
import { SIDES } from '../../rules/side.js';
import { type Game, NO_GAME } from '../game/game.js';
import * as stored from './schemas.js';

const { both, count } = stored;
const rolls = v.array(stored.roll);

export const packedGame = v.partial(
  v.object({
    dice: v.pipe(
      v.object({
        ...stored.thrown.entries,
        changes: stored.changes,
        settledBy: v.nullable(stored.variant),
        sidesTapped: v.array(v.picklist(SIDES)),
        hadKeyRefused: v.boolean(),
        commanderUsed: v.boolean(),
        rolledOut: count,
      }),
      v.check((it) => stored.couldBeChanged(it.attacker, it.changes)),
      v.check((it) => !it.settledBy || checkRoll({ ...it, variant: it.settledBy }).ok),
    ),
    battle: v.object({
      armies: both(v.string()),
      rolls: v.union([count, rolls]),
      stopAt: v.string(),
      onward: v.array(v.string()),
      announced: stored.announced,
      isOver: v.boolean(),
      moveIn: v.nullable(v.string()),
    }),
    turn: v.object({ ...stored.sums.entries, battles: v.union([count, v.array(rolls)]) }),
    setsBefore: v.nullable(count),
    rules: stored.rules,
    way: v.nullable(v.picklist(WAYS)),
    wonBy: v.nullable(v.picklist(WAYS)),
    hasBegun: v.boolean(),
  }),
);

/** Omits the parts shared with `next`. A list that `next` only extends is stored as its length. */
export function packGame(game: Game, next: Game = NO_GAME) {
  const { battle, turn } = game;
  const rows = (list: readonly Roll[]) => list.map(stored.rowOf);
  const changed = Object.entries(game).filter(([part, it]) => it !== next[part as keyof Game]);
  return {
    ...Object.fromEntries(changed),
    ...(battle !== next.battle && {
      battle: { ...battle, rolls: lengthIn(battle.rolls, next.battle.rolls) ?? rows(battle.rolls) },
    }),
    ...(turn !== next.turn && {
      turn: {
        ...turn,
        battles: lengthIn(turn.battles, next.turn.battles) ?? turn.battles.map(rows),
      },
    }),
  };
}

/** The length of `list` if `longer` begins with it. Lists only grow, so the last item decides. */
function lengthIn<T>(list: readonly T[], longer: readonly T[]): number | null {
  return list.at(-1) === longer[list.length - 1] ? list.length : null;
}

export function unpackGame(packed: v.InferOutput<typeof packedGame>, next: Game = NO_GAME): Game {
  const { battle, turn } = packed;
  const listed = <T>(list: number | T[], longer: readonly T[]) =>
    typeof list === 'number' ? longer.slice(0, list) : list;
  return {
    ...next,
    ...packed,
    battle: battle ? { ...battle, rolls: listed(battle.rolls, next.battle.rolls) } : next.battle,
    turn: turn ? { ...turn, battles: listed(turn.battles, next.turn.battles) } : next.turn,
  };
}
