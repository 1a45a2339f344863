import * as v from 'valibot';
import type { Roll } from '../../rules/battle.js';
import { PAID_SETS } from '../../rules/cards.js';
import { BOX_IDS } from '../../rules/edition.js';
import { checkRoll } from '../../rules/check.js';
import { FACES } from '../../rules/die.js';
import { type DieChange, EXPERT_OPTIONS, isDieChange } from '../../rules/expert.js';
import { ALL_CONTINENTS } from '../../rules/map.js';
import { VARIANT_IDS } from '../../rules/variant.js';
import { TURN_PARTS } from '../game/game.js';
import { withVariant } from '../rules.js';

export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> | null {
  const parsed = v.safeParse(schema, data);
  return parsed.success ? parsed.output : null;
}

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const face = v.picklist(FACES);
export const option = v.picklist(EXPERT_OPTIONS);
export const variant = v.picklist(VARIANT_IDS);
export const changes = v.array(v.object({ option, index: count, face }));
export const both = <Schema extends v.GenericSchema>(each: Schema) =>
  v.object({ attacker: each, defender: each });

export const thrown = both(v.array(v.union([v.number(), v.string()])));
export const announced = both(v.nullable(v.picklist([1, 2, 3])));

export const rules = v.pipe(
  v.object({
    // Version 1 of the choice had no box, so `withVariant` infers it from the `risiko` variant.
    box: v.nullish(v.picklist(BOX_IDS), null),
    variant,
    options: v.array(option),
  }),
  v.transform((it) => withVariant(it, it.variant)),
);

export const sums = v.object({
  part: v.optional(v.picklist(TURN_PARTS), 'armies'),
  territories: v.string(),
  continents: v.array(v.picklist(ALL_CONTINENTS)),
  trades: v.array(v.object({ kind: v.nullable(v.picklist(PAID_SETS)), isLate: v.boolean() })),
  ownCards: count,
  hasCaptured: v.boolean(),
  mayHaveCaptured: v.optional(v.boolean(), false),
});

/** A battle can have ten thousand rolls, so each is stored as an array, without field names. */
export function rowOf(it: Roll) {
  const { thrown: faces, armies } = it;
  return [faces.attacker, faces.defender, armies.attacker, armies.defender, it.variant, it.changes];
}

export const roll = v.pipe(
  v.tuple([v.array(face), v.array(face), v.nullable(count), v.nullable(count), variant, changes]),
  v.transform(([attack, defense, attacker, defender, id, changed]): Roll => ({
    thrown: { attacker: attack, defender: defense },
    changes: changed,
    armies: { attacker, defender },
    variant: id,
  })),
  v.check(couldBeRolled),
);

export function couldBeRolled(it: Roll): boolean {
  return checkRoll({ ...it, ...it.thrown }).ok && couldBeChanged(it.thrown.attacker, it.changes);
}

export function couldBeChanged(attack: readonly unknown[], made: readonly DieChange[]): boolean {
  return made.every((change) => isDieChange(change, attack.length));
}
