import * as v from 'valibot';
import type { Roll } from '../../rules/battle.js';
import { checkRoll } from '../../rules/check.js';
import { FACES } from '../../rules/die.js';
import { EXPERT_OPTIONS, isDieChange } from '../../rules/expert.js';
import { VARIANT_IDS } from '../../rules/variant.js';
import type { Battle, Table } from '../table/state.js';

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const face = v.picklist(FACES);
export const option = v.picklist(EXPERT_OPTIONS);
export const variant = v.picklist(VARIANT_IDS);
export const changes = v.array(v.object({ option, index: count, face }));
export const both = <Schema extends v.GenericSchema>(each: Schema) =>
  v.object({ attacker: each, defender: each });

export const entry = v.object({
  thrown: both(v.array(v.union([v.number(), v.string()]))),
  changes,
  armies: both(v.string()),
  recount: both(v.nullable(v.string())),
  isSettled: v.boolean(),
  variant: v.nullable(variant),
  isGiven: v.boolean(),
  commanderUsed: v.boolean(),
  rolledOut: count,
});

/** A battle can have ten thousand rolls, so each is a row without names. */
const row = ({ thrown, armies, variant: id, changes: changed }: Roll) => [
  thrown.attacker,
  thrown.defender,
  armies.attacker,
  armies.defender,
  id,
  changed,
];

const roll = v.pipe(
  v.tuple([v.array(face), v.array(face), v.nullable(count), v.nullable(count), variant, changes]),
  v.transform(([attack, defense, attacker, defender, id, changed]): Roll => ({
    thrown: { attacker: attack, defender: defense },
    changes: changed,
    armies: { attacker, defender },
    variant: id,
  })),
  v.check(couldBeRolled),
);

export function couldBeRolled({ thrown, ...rest }: Roll): boolean {
  return (
    checkRoll({ ...thrown, ...rest }).ok &&
    rest.changes.every((change) => isDieChange(change, thrown.attacker.length))
  );
}

const unrolled = v.object({
  entry,
  stopAt: v.string(),
  onward: v.array(v.string()),
  dice: both(v.nullable(v.picklist([1, 2, 3]))),
  isOver: v.boolean(),
  moveIn: v.nullable(v.string()),
});

export const battle = v.object({ ...unrolled.entries, rolls: v.array(roll) });
export const rules = v.partial(v.object({ variant: v.string(), options: v.array(option) }));
export const past = v.array(
  v.object({
    earlier: count,
    rolls: count,
    battle: unrolled,
    ended: v.optional(v.array(battle)),
    rules: v.optional(rules),
  }),
);
export const table = v.object({ earlier: v.array(battle), battle, past, rules });

export function written(it: Table) {
  const inRows = (fought: Battle) => ({ ...fought, rolls: fought.rolls.map(row) });
  return {
    earlier: it.earlier.map(inRows),
    battle: inRows(it.battle),
    past: it.past.map((moment) =>
      moment.ended ? { ...moment, ended: moment.ended.map(inRows) } : moment,
    ),
    rules: it.rules,
  };
}
