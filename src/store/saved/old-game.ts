// Opens what was stored before a game had one history: `game` 1, and `battle` 1 to 3.
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { armiesAfter } from '../../rules/armies.js';
import { replay, type Roll } from '../../rules/battle.js';
import { bySide } from '../../rules/side.js';
import { isVariantId } from '../../rules/variant.js';
import { fieldsOf } from '../../rules/violation.js';
import { withArmies } from '../game/battle.js';
import { type Game, NEW_BATTLE, NEW_TURN, NO_DICE, NO_GAME } from '../game/game.js';
import { hasBattle, rollsOf, settleRoll } from '../game/table.js';
import { type Rules, withVariant } from '../rules.js';
import type { Loss } from '../state.js';
import { CHOICE_FORMAT } from './choice.js';
import { decode, type Fields, fieldsIn, textOrNull } from './format.js';
import * as stored from './schemas.js';

const { both, count, parse } = stored;

const game1 = v.object({
  turn: v.object({ ...stored.sums.entries, setsBefore: count }),
  touchedAt: v.nullable(count),
});

export const oldEntry = v.object({
  thrown: stored.thrown,
  changes: stored.changes,
  /** Before the roll. */
  armies: both(v.string()),
  /** Typed after it. */
  recount: both(v.nullable(v.string())),
  isSettled: v.boolean(),
  variant: v.nullable(stored.variant),
  isGiven: v.boolean(),
  commanderUsed: v.boolean(),
  rolledOut: count,
});

export const battle3 = v.object({
  rolls: v.array(stored.roll),
  entry: oldEntry,
  stopAt: v.string(),
  onward: v.array(v.string()),
  dice: stored.announced,
  isOver: v.boolean(),
  moveIn: v.nullable(v.string()),
});

const battle2 = v.object({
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

/** `texts` holds the text stored under the keys `game`, `battle` and `choice`. */
export function readOldGame(texts: Fields) {
  const chosen = decode(CHOICE_FORMAT, textOrNull(texts.choice)).value;
  const sums = parse(game1, fieldsIn(textOrNull(texts.game)).data);
  const tables = texts.battle === null ? [] : readTables(textOrNull(texts.battle), chosen);
  const losses: Loss[] = [];
  if (texts.game !== null && !sums) losses.push(texts.battle === null ? 'lost-all' : 'lost-sets');
  if (tables.includes(null)) losses.push('lost-battle');

  const table = tables.at(-1) ?? { ...NO_GAME, rules: chosen };
  const battles = tables.slice(0, -1).flatMap((it) => (it ? [rollsOf(it)] : []));
  const commanderUsed =
    table.dice.commanderUsed ||
    [...battles.flat(), ...table.battle.rolls].some(({ changes }) =>
      changes.some(({ option }) => option === 'commander'),
    );
  const { setsBefore, ...turn } = { ...NEW_TURN, setsBefore: 0, ...sums?.turn };
  const playedAt = sums?.touchedAt ?? null;
  const hasFought = hasBattle(table) || battles.length > 0;
  const game: Game = {
    ...table,
    dice: { ...table.dice, commanderUsed },
    turn: {
      ...turn,
      battles: battles.filter((rolls) => rolls.length > 0),
      mayHaveCaptured: tables.some((it) => it?.turn.mayHaveCaptured),
    },
    setsBefore: playedAt === null && setsBefore === 0 ? null : setsBefore,
    rules: hasFought ? table.rules : chosen,
    hasBegun: hasFought || playedAt !== null || setsBefore > 0 || table.battle.stopAt !== '',
  };
  return { game, playedAt, losses };
}

/** Each battle of the turn as a game of its own; `null` for one that cannot be read. */
function readTables(text: string | null, chosen: Rules): (Game | null)[] {
  const { version, data } = fieldsIn(text);
  const fields = fieldsOf(data);
  if (version === 3) {
    const { earlier, battle, rules } = fields;
    return [...(Array.isArray(earlier) ? earlier : [null]), battle].map((it) => {
      const read = parse(battle3, it);
      return read && fromBattle3(read, withOldRules(chosen, rules));
    });
  }
  // Version 1 held one battle, or none.
  const listed = version === 1 && !dequal(fields, {}) ? [fields] : Object.values(fields);
  const isKnown = version === 1 || version === 2;
  return isKnown ? listed.map((it) => fromBattle2(parse(battle2, it), chosen)) : [null];
}

/** Old battles stored their own variant and options, and took the box from the remembered choice. */
export function withOldRules(chosen: Rules, old: unknown): Rules {
  const { variant, options } = fieldsOf(old);
  const rules = { ...chosen, options: parse(v.array(stored.option), options) ?? chosen.options };
  return isVariantId(variant) ? withVariant(rules, variant) : rules;
}

export function fromBattle3(old: v.InferOutput<typeof battle3>, rules: Rules): Game {
  const { entry, dice: announced, ...battle } = old;
  const { thrown, changes, armies, commanderUsed, rolledOut } = entry;
  const open = {
    ...NO_GAME,
    dice: { ...NO_DICE, ...thrown, changes, commanderUsed, rolledOut },
    battle: { ...battle, armies, announced },
    rules: withVariant(rules, entry.variant ?? rules.variant),
  };
  const game = (entry.isSettled && settleRoll(open)) || open;
  const standing = bySide((side) => entry.recount[side] ?? game.battle.armies[side]);
  return { ...withArmies(game, standing), rules };
}

/** Version 2 stored only the starting armies, so the rolls are replayed to get and check the rest. */
function fromBattle2(old: v.InferOutput<typeof battle2> | null, chosen: Rules): Game | null {
  if (!old) return null;
  const { variant, stopAt, onward, rolledOutFrom, calledOff, movedIn } = old;
  const rolls: Roll[] = [];
  let armies = old.start;
  for (const { changes, ...thrown } of old.rounds) {
    const roll = { thrown, changes, armies, variant };
    if (!stored.couldBeRolled(roll)) return null;
    rolls.push(roll);
    armies = armiesAfter(armies, replay(roll).losses);
  }
  const last = rolls.pop();
  if (!last) return null;
  const rolledOut = Math.max(0, rolls.length - (rolledOutFrom ?? rolls.length));
  return {
    ...NO_GAME,
    dice: { ...NO_DICE, ...last.thrown, changes: last.changes, settledBy: variant, rolledOut },
    battle: {
      ...NEW_BATTLE,
      armies: bySide((side) => String(armies[side])),
      rolls,
      stopAt: stopAt > 1 ? String(stopAt) : '',
      onward: onward.map(String),
      isOver: calledOff || movedIn !== null,
      moveIn: movedIn === null ? null : String(movedIn),
    },
    rules: withVariant(chosen, variant),
  };
}
