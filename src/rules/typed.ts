/** A number as entered. A link or a field can hold a 7 or a word, and that stays for the check to rule on. */
export type Entered = number | string;

const DECIMAL = /^[+-]?\d+(\.\d+)?$/;
/** Counts are whole, so a point before three digits groups thousands, as a comma does. */
const GROUPED = /^[1-9]\d{0,2}([,. '’]\d{3})+$/;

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
