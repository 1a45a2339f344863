import { dequal } from 'dequal/lite';
import { isCount } from '../../rules/armies.js';
import { fieldsOf } from '../../rules/violation.js';
import type { Action, SavedPart, TutorState } from '../state.js';

/** A part of the state that outlasts the page. What a release has written must always open. */
export interface Format {
  readonly part: SavedPart;
  readonly version: number;
  readonly write: (state: TutorState) => unknown;
  /** From this version or an earlier one. `null` when the data is not what that version wrote. */
  readonly restore: (data: Readonly<Record<string, unknown>>, version: number) => Action | null;
}

/** One that every tab reads and writes. */
export interface SharedFormat extends Format {
  /** The same object until there is news to save. */
  readonly pick: (state: TutorState) => unknown;
  /** Joins what two tabs have made of `base`. It is `ask` when only the user can say which to keep. */
  readonly merge: (
    base: TutorState,
    mine: TutorState,
    theirs: TutorState,
  ) => Partial<TutorState> | 'ask';
}

export function keyOf({ part }: Format): string {
  return `risk-dice-tutor:${part}`;
}

export function encode({ version, write }: Format, state: TutorState): string {
  return JSON.stringify({ version, data: write(state) });
}

export function decode(format: Format, text: string | null): Action | null {
  const { version, data } = fieldsIn(text);
  return isCount(version) && version <= format.version
    ? format.restore(fieldsOf(data), version)
    : null;
}

export function isFromLaterRelease(format: Format, text: string | null): boolean {
  return Number(fieldsIn(text).version) > format.version;
}

/** Whichever has changed. If both have, this tab's. */
export function latest<T>(base: T, mine: T, theirs: T): T {
  return dequal(mine, base) ? theirs : mine;
}

/** None, where the text is not JSON. */
export function fieldsIn(text: string | null): Readonly<Record<string, unknown>> {
  try {
    return fieldsOf(JSON.parse(text ?? ''));
  } catch {
    return {};
  }
}
