/** A number as entered. Invalid input, such as a word, is kept for `check.ts` to report. */
export type Entered = number | string;

const DECIMAL = /^[+-]?\d+(\.\d+)?$/;
/** Counts are whole, so a point before three digits groups thousands, as a comma does. */
const GROUPED = /^[1-9]\d{0,2}([,. '’]\d{3})+$/;

/** The number that was typed, or else the text itself, so that a violation can quote it. */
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
