import { SIDES } from '../../rules/side.js';
import type { NumbersReading } from '../reading.js';
import { fold } from '../spelling.js';

/** A dash also lists dice and follows labels, so it is a minus only where a number must begin. */
const NEGATIVE = /(?<=(?:^|\b(?:vs?|versus|against|rolled|with|ha[sd]|have|of)\.?) *\(?)[-−]\d+/g;
const BULLETED_LINE = /\n\s*-/;
const DECIMAL = /(?<![\d.])\d+\.\d+(?![\d%]|\.\d)/g;
const TWO_FACES = /^[1-6]\.[1-6]$/;
const TWO_PACKED_THROWS = /^(?:[1-6]{2}\.[1-6]{2}|[1-6]{3}\.[1-6]{1,3})$/;

/** A negative or a fraction, which the tokenizer has turned into other numbers. */
export function unwholeNumberIn(typed: string, best?: NumbersReading): string | undefined {
  const text = fold(typed);
  const negative = BULLETED_LINE.test(text) ? undefined : text.match(NEGATIVE)?.[0];
  return negative ?? text.match(DECIMAL)?.find((dotted) => !listsDice(dotted, best));
}

/** A "2.5", which is read as two dice. Beside a "6.4.1" it can be nothing else. */
export function dottedPairIn(typed: string): string | undefined {
  const text = fold(typed);
  return /\d\.\d\.\d/.test(text)
    ? undefined
    : text.match(DECIMAL)?.find((it) => TWO_FACES.test(it));
}

function listsDice(dotted: string, best?: NumbersReading): boolean {
  if (TWO_PACKED_THROWS.test(dotted)) return true;
  if (!best || !TWO_FACES.test(dotted)) return TWO_FACES.test(dotted);
  return best.kind === 'roll' && SIDES.some((side) => best[side].join('.').includes(dotted));
}
