import { dequal } from 'dequal/lite';
import { isCount } from '../../rules/armies.js';
import { fieldsOf } from '../../rules/violation.js';
import type { Action, Loss, SavedPart, TutorState } from '../state.js';

/** How one part of the state is saved and shared between tabs. Every older version must still open. */
export interface Format<Value> {
  readonly part: SavedPart;
  readonly version: number;
  /** The value to use when nothing was saved. */
  readonly blank: Value;
  readonly pick: (state: TutorState) => Value;
  readonly put: (value: Value) => Action;
  readonly write: (value: Value) => unknown;
  /** Reads data of this version or an earlier one. `null` if it is not valid for its version. */
  readonly read: (data: Fields, version: number) => Opened<Value> | null;
  /** Merges two tabs' changes to `base`. Gives `ask` when only the reader can say which to keep. */
  readonly merge: (base: Value, mine: Value, theirs: Value) => Value | 'ask';
}

export type Fields = Readonly<Record<string, unknown>>;

export interface Opened<Value> {
  readonly value: Value;
  readonly loss?: Loss | undefined;
}

export function keyOf(name: string): string {
  return `risk-dice-tutor:${name}`;
}

export function encode<Value>({ version, write }: Format<Value>, value: Value): string {
  return JSON.stringify({ version, data: write(value) });
}

export function decode<Value>(format: Format<Value>, text: string | null): Opened<Value> {
  if (text === null) return { value: format.blank };
  const { version, data } = fieldsIn(text);
  const opened =
    isCount(version) && version <= format.version && format.read(fieldsOf(data), version);
  return opened || { value: format.blank, loss: 'lost-all' };
}

/** Whichever has changed. If both have, this tab's. */
export function latest<T>(base: T, mine: T, theirs: T): T {
  return dequal(mine, base) ? theirs : mine;
}

/** The fields of a JSON text; empty if the text is not JSON. */
export function fieldsIn(text: string | null): Fields {
  try {
    return fieldsOf(JSON.parse(text ?? ''));
  } catch {
    return {};
  }
}

export function textOrNull(value: unknown): string | null {
  return typeof value === 'string' ? value : null;
}
