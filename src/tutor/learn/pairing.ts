import type { Face } from '../../rules/die.js';
import { bySide, type BySide, type Side, SIDES } from '../../rules/side.js';
import type { Pairing } from './exercise.js';

/** The learner's pairing so far. Dice are given by index. */
export interface Draft {
  readonly pairs: readonly BySide<number>[];
  /** The die that waits for a partner. */
  readonly held: Partial<BySide<number>>;
}

export const NOTHING_PAIRED: Draft = { pairs: [], held: {} };

/** Picking a die holds it, or pairs it with the one held. Picking it again undoes either. */
export function pickDie({ pairs, held }: Draft, side: Side, index: number): Draft {
  const others = pairs.filter((pair) => pair[side] !== index);
  if (others.length < pairs.length || held[side] === index) return { pairs: others, held: {} };
  const { attacker, defender } = bySide((each) => (each === side ? index : held[each]));
  return attacker === undefined || defender === undefined
    ? { pairs, held: { [side]: index } }
    : { pairs: [...pairs, { attacker, defender }], held: {} };
}

export function facesPaired({ pairs }: Draft, faces: BySide<readonly Face[]>): Pairing {
  return pairs.map((pair) => bySide((side) => faces[side][pair[side]] as Face));
}

/** Dropping one die on another pairs them, whatever either was paired with. */
export function dropDie({ pairs }: Draft, pair: BySide<number>): Draft {
  const others = pairs.filter((it) => SIDES.every((side) => it[side] !== pair[side]));
  return { pairs: [...others, pair], held: {} };
}
