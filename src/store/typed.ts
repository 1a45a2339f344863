import type { Entered } from './roll/state.js';

const DECIMAL = /^[+-]?\d+(\.\d+)?$/;
const GROUPED = /^\d{1,3}([, ]\d{3})+$/;

/** The number that was typed, or else the text itself, for the check to name. */
export function numberOrText(typed: string): Entered {
  const plain = typed.normalize('NFKC').trim();
  if (GROUPED.test(plain)) return Number(plain.replaceAll(/\D/g, ''));
  return DECIMAL.test(plain) && Math.abs(Number(plain)) <= Number.MAX_SAFE_INTEGER
    ? Number(plain)
    : plain;
}

export function optionalNumber(typed: string): Entered | null {
  return typed.trim() === '' ? null : numberOrText(typed);
}
