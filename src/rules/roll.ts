import { moveInRange, type MoveIn } from './armies.js';
import { checkRoll, type LegalRoll } from './check.js';
import type { ChangedDie } from './expert.js';
import { compareDice, type Comparison } from './pair.js';
import { bySide, type BySide } from './side.js';
import { VARIANTS, type VariantId } from './variant.js';
import type { Result } from './violation.js';

export interface RollInput {
  /** The faces rolled, in any order. */
  readonly attacker: readonly number[];
  readonly defender: readonly number[];
  /** All the armies on each territory before the roll; `null` for a side not counted. */
  readonly armies?: BySide<number | null>;
  /** Classic when left out. */
  readonly variant?: VariantId;
}

export interface ResolvedRoll extends LegalRoll, Comparison {
  /** `null` for a side whose armies were not counted. */
  readonly armiesLeft: BySide<number | null>;
  /** How many must and may move in, when the roll captures and both sides were counted. */
  readonly moveIn: MoveIn | null;
  /** The attack dice that an expert option changed on the way to `faces`, in order. */
  readonly changed?: readonly ChangedDie[];
}

/** Who loses what on one roll, or why the roll is not legal. */
export function resolveRoll(input: RollInput): Result<ResolvedRoll> {
  return resolveDraft(input);
}

/** Like `resolveRoll`, for input of unknown shape: a link, an attribute or stored data. */
export function resolveDraft(draft: unknown): Result<ResolvedRoll> {
  const checked = checkRoll(draft);
  return checked.ok ? { ok: true, ...resolveLegalRoll(checked) } : checked;
}

export function resolveLegalRoll({ faces, armies, variant }: LegalRoll): ResolvedRoll {
  const comparison = compareDice(faces, VARIANTS[variant]);
  const armiesLeft = bySide((side) => {
    const before = armies[side];
    return before === null ? null : before - comparison.losses[side];
  });
  const moveIn =
    armiesLeft.defender === 0 && armiesLeft.attacker !== null
      ? moveInRange(armiesLeft.attacker, faces.attacker.length)
      : null;
  return { ...comparison, faces, armies, variant, armiesLeft, moveIn };
}
