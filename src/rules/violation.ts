import type { Side } from './side.js';

/** Why an input is not legal. `value` is what was given, untouched. */
export type Violation =
  | { readonly code: 'no-dice'; readonly side: Side }
  | {
      readonly code: 'not-a-die-face';
      readonly side: Side;
      readonly index: number;
      readonly value: unknown;
    }
  | { readonly code: 'not-a-dice-count'; readonly side: Side; readonly value: unknown }
  | {
      readonly code: 'too-many-dice';
      readonly side: Side;
      readonly dice: number;
      readonly most: number;
    }
  | {
      readonly code: 'too-few-armies';
      readonly side: Side;
      readonly dice: number;
      readonly armies: number;
      readonly needed: number;
    }
  | {
      readonly code: 'not-an-army-count';
      readonly side: Side;
      /** Which territory of a route. */
      readonly index?: number;
      readonly value: unknown;
    }
  | { readonly code: 'no-territories' }
  | { readonly code: 'too-many-territories'; readonly territories: number; readonly most: number }
  | {
      readonly code: 'too-many-armies';
      readonly side: Side;
      readonly armies: number;
      readonly most: number;
    }
  | { readonly code: 'not-a-stop-count'; readonly value: unknown }
  | { readonly code: 'unknown-variant'; readonly value: unknown };

interface Refusal {
  readonly ok: false;
  readonly violations: readonly Violation[];
}

export type Result<T> = ({ readonly ok: true } & T) | Refusal;

/** Callers without types can pass anything, and must get violations rather than an exception. */
export function fieldsOf(input: unknown): Readonly<Record<string, unknown>> {
  return typeof input === 'object' && input !== null ? (input as Record<string, unknown>) : {};
}
