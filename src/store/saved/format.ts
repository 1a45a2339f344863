import { fieldsOf } from '../../rules/violation.js';
import type { Action, TutorState } from '../state.js';

/** A part of the state that is kept on the device. What a release has written must always open. */
export interface Format {
  readonly key: string;
  readonly version: number;
  /** The same object for as long as there is nothing new to save. */
  readonly pick: (state: TutorState) => unknown;
  /** `null` when the data is not what this format writes. */
  readonly restore: (data: Readonly<Record<string, unknown>>) => Action | null;
}

export function encode({ version, pick }: Format, state: TutorState): string {
  return JSON.stringify({ version, data: pick(state) });
}

export function decode(format: Format, text: string): Action | null {
  try {
    const { version, data } = fieldsOf(JSON.parse(text));
    return version === format.version ? format.restore(fieldsOf(data)) : null;
  } catch {
    return null;
  }
}
