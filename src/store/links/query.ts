import { type Named, readNamed } from './named.js';

/** What mail and chat apps leave stuck to the end of a link. */
const PUNCTUATION = new Set('.,;:!?/)]}>"\'*_~”’» \t\r\n');

const DICE = new Set(['attacker', 'defender']);

interface Query<Name extends string> {
  readonly values: Named<Name>;
  /** A part that cannot be read with certainty. */
  readonly damage: string | null;
}

/** Undoes how apps mangle a link's separators: `&amp;`, `%26`, `%3D`, and a second `?`. */
export function withPlainSeparators(link: string, names: readonly string[]): string {
  const encoded = new RegExp(
    String.raw`(?:[?&]|%(?:25)*(?:26|3F))(?:(?:amp|#0*38|%2338)(?:;|%(?:25)*3B))*(${names.join('|')}|utm_\w+)(?:=|%(?:25)*3D)`,
    'gi',
  );
  return link.replaceAll(encoded, '&$1=').replaceAll(/\?(?=\w+=)/g, '&');
}

export function withoutTrailingPunctuation(text: string): string {
  return text.slice(0, text.split('').findLastIndex((letter) => !PUNCTUATION.has(letter)) + 1);
}

/** Reads `name=value` pairs, allowing for damage by mail and chat apps. Only `q` is free text. */
export function readQuery<Name extends string>(query: string, names: readonly Name[]): Query<Name> {
  const values = new Map<string, string>();
  let damage: string | null = null;
  for (const [written, given] of new URLSearchParams(withPlainSeparators(`&${query}`, names))) {
    const name = written
      // Mail breaks long lines anywhere.
      .replaceAll(/\s/g, '')
      .toLowerCase()
      .replace(/^(amp;)+/, '');
    // Keep the trailing punctuation of free text, and of a site's URL, which may end in a slash.
    const value = ['q', 'site'].includes(name) ? given : withoutTrailingPunctuation(given);
    const isKnown = names.some((known) => known === name);
    const isCut =
      name !== 'q' && (/…|\.\.\./.test(given) || (DICE.has(name) && value.endsWith('-')));
    const isContradicted = (values.get(name) ?? value) !== value;
    const isOurs = names.some((known) => isGarbled(name, given, known));
    if (isKnown ? isCut || isContradicted : isOurs) damage ??= `${name}=${given}`;
    values.set(name, value);
  }
  return { values: readNamed(names, (name) => values.get(name)), damage };
}

/** Whether `name` is `known` cut short or with one letter wrong. `variation` is not `variant`. */
function isGarbled(name: string, value: string, known: string): boolean {
  const stem = name.replace(/[.…]+$/, '');
  if (!known.startsWith(stem.slice(0, 2)) || stem.length < 2) return false;
  if (value === '') return known.startsWith(stem);
  const missing = known.split('').filter((letter) => !name.includes(letter));
  return known.length > 5 && Math.abs(name.length - known.length) < 2 && missing.length < 2;
}
