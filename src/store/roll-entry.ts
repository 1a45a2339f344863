import { WORKED_EXAMPLE } from '../rulebook/worked-example.js';
import { withChanges, type ExpertOption } from '../rules/expert.js';
import { resolveDraft, type ResolvedRoll } from '../rules/roll.js';
import { bySide, type BySide } from '../rules/side.js';
import { isVariantId, type VariantId } from '../rules/variant.js';
import type { Result } from '../rules/violation.js';
import type { Entered, Playback, RollEntry, TutorState } from './state.js';
import { optionalNumber } from './typed.js';

export const AT_START: Playback = { cursor: 0, playing: false };
export const AT_VERDICT: Playback = { cursor: null, playing: false };

export const EMPTY_ROLL: RollEntry = {
  thrown: { attacker: [], defender: [] },
  armies: { attacker: '', defender: '' },
  isExample: false,
  changes: [],
  commanderUsed: false,
  selected: null,
  overflow: null,
  streak: null,
  last: null,
  playback: AT_VERDICT,
};

export const EXAMPLE_ROLL: RollEntry = {
  ...EMPTY_ROLL,
  thrown: bySide((side) => WORKED_EXAMPLE[side]),
  armies: bySide((side) => String(WORKED_EXAMPLE.armies[side])),
  isExample: true,
  playback: AT_START,
};

/** The dice as they now lie. */
export function diceOf({
  thrown,
  changes,
}: Pick<RollEntry, 'thrown' | 'changes'>): BySide<readonly Entered[]> {
  return { ...thrown, attacker: withChanges(thrown.attacker, changes) };
}

export function resolveEntry(
  roll: Pick<RollEntry, 'thrown' | 'changes' | 'armies'>,
  variant: string,
): Result<ResolvedRoll> {
  const armies = bySide((side) => optionalNumber(roll.armies[side]));
  return resolveDraft({ ...diceOf(roll), armies, variant });
}

export function optionsUsed({ changes, commanderUsed }: RollEntry): ExpertOption[] {
  return [
    ...changes.map((change) => change.option),
    ...(commanderUsed ? ['commander' as const] : []),
  ];
}

/** For what must be drawn even when a link names an unknown variant. Verdicts never use it. */
export function knownVariant({ variant }: Pick<TutorState, 'variant'>): VariantId {
  return isVariantId(variant) ? variant : 'classic';
}

/** Any edit makes the roll the user's own, and shows its verdict. */
export function edited(roll: RollEntry, edit: Partial<RollEntry>): RollEntry {
  const armies = roll.isExample ? EMPTY_ROLL.armies : roll.armies;
  return {
    ...roll,
    armies,
    isExample: false,
    selected: null,
    overflow: null,
    streak: null,
    playback: AT_VERDICT,
    ...edit,
  };
}
