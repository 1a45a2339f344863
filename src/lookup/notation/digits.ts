import { fold } from '../spelling.js';

const STRETCH = /\d(?:[^\p{L}\d⚀-⚅🆚]*\d)*/gu;
const PLAIN_GAP = /^[ ,+&]*$/;

/** A dash also lists dice and follows labels, so it is a minus only where a number must begin. */
const NEGATIVE = /(?<=(?:^|\b(?:vs?|versus|against|rolled|with|ha[sd]|have|of)\.?) *\(?)[-−]\d+/;
const BULLETED_LINE = /\n\s*-/;
const DECIMAL = /(?<![\d.])\d+\.\d+(?![\d%]|\.\d)/g;
const DOTTED_DICE = /^(?:[1-6]\.[1-6]|[1-6]{2}\.[1-6]{2}|[1-6]{3}\.[1-6]{1,3}|[1-9]\d?\.\d00)$/;

/** A negative or a fraction, which would fall apart into other numbers. */
export function unwholeNumberIn(typed: string): string | undefined {
  const text = fold(typed);
  const negative = BULLETED_LINE.test(text) ? undefined : NEGATIVE.exec(text)?.[0];
  const isCount = (dotted: string) => new RegExp(`${dotted} (arm|troop|men)`).test(text);
  return negative ?? text.match(DECIMAL)?.find((it) => !DOTTED_DICE.test(it) || isCount(it));
}

/** A "2.5" may be two dice. Beside a "6.4.1" or another like it, it can be nothing else. */
export function hasLoneDottedPair(typed: string): boolean {
  const text = fold(typed);
  return !/\d\.\d\.\d/.test(text) && text.match(/\b[1-6]\.[1-6]\b/g)?.length === 1;
}

/**
 * Where all the numbers stand together, as in "6-4-1 6-2", each way to part the two sides with a
 * "vs". Any other text comes back as it is.
 */
export function partings(typed: string): string[] {
  const text = typed.normalize('NFKC');
  const [stretch, another] = text.match(STRETCH) ?? [];
  if (!stretch || another) return [typed];

  const packed = /^[1-6]{5,6}$/.test(stretch);
  const numbers = packed ? stretch.split('') : (stretch.match(/\d+/g) ?? []);
  const gaps = packed ? numbers.slice(1).fill('') : (stretch.match(/\D+/g) ?? []);
  const places = gaps.map((_, at) => at);
  const odd = places.filter(
    (at) => gaps.indexOf(gaps[at] ?? '') === gaps.lastIndexOf(gaps[at] ?? ''),
  );
  const marked = odd.filter((at) => !PLAIN_GAP.test(gaps[at] ?? ''));

  function cuts(): number[] {
    if (marked.length === 1) return marked;
    if (numbers.length === 2) return numbers.some((it) => Number(it) > 9) ? [0] : [];
    if (numbers.length < 4 || numbers.some((it) => Number(it) > 6)) return [];
    if (odd.length === 1) return odd;
    return numbers.length === 4 ? [1, 2] : [2];
  }

  const parted = cuts().map((at) =>
    text.replace(
      stretch,
      `${numbers.slice(0, at + 1).join(' ')} vs ${numbers.slice(at + 1).join(' ')}`,
    ),
  );
  return parted.length > 0 ? parted : [typed];
}
