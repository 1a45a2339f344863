import { isCount } from './armies.js';
import { isFace, type Face } from './die.js';
import type { Side } from './side.js';
import { fieldsOf } from './violation.js';

export const EXPERT_OPTIONS = ['card-reroll', 'commander'] as const;

export type ExpertOption = (typeof EXPERT_OPTIONS)[number];

/** An attack die given a new face after it was thrown. */
export interface DieChange {
  readonly option: ExpertOption;
  readonly index: number;
  readonly face: Face;
}

export interface ChangedDie extends DieChange {
  /** What it showed just before. */
  readonly from: Face;
}

/** The options that are on, and those of them that are spent for now. */
export interface ExpertTable {
  readonly options: readonly ExpertOption[];
  readonly used: readonly ExpertOption[];
}

type ExpertObjection = 'defender-never' | 'option-off' | 'already-used';

export const COMMANDER_FACE: Face = 6;

export function isExpertOption(value: unknown): value is ExpertOption {
  return EXPERT_OPTIONS.some((option) => option === value);
}

/** Whether `change` is one that an expert option can make to one of `dice` attack dice. */
export function isDieChange(change: unknown, dice: number): change is DieChange {
  const { option, index, face } = fieldsOf(change);
  const isOnADie = (index === 0 || isCount(index)) && index < dice;
  return (
    isOnADie &&
    (option === 'commander' ? face === COMMANDER_FACE : option === 'card-reroll' && isFace(face))
  );
}

/** Why a side may not use an option now, or `null` if it may. */
export function objectionTo(
  side: Side,
  option: ExpertOption,
  table: ExpertTable,
): ExpertObjection | null {
  if (side === 'defender') return 'defender-never';
  if (!table.options.includes(option)) return 'option-off';
  return table.used.includes(option) ? 'already-used' : null;
}

/** The options that could now change a die that shows this face. */
export function optionsFor(side: Side, face: unknown, table: ExpertTable): ExpertOption[] {
  return EXPERT_OPTIONS.filter(
    (option) =>
      isFace(face) &&
      !objectionTo(side, option, table) &&
      !(option === 'commander' && face === COMMANDER_FACE),
  );
}

export function withChanges<T>(thrown: readonly T[], changes: readonly DieChange[]): (T | Face)[] {
  return thrown.map((face, index) => changes.findLast((it) => it.index === index)?.face ?? face);
}

export function diceChanged(thrown: readonly Face[], changes: readonly DieChange[]): ChangedDie[] {
  return changes.map((change, at) => ({
    ...change,
    from: withChanges(thrown, changes.slice(0, at))[change.index] ?? change.face,
  }));
}
