/**
 * A text as the grammar sees it: symbols, with a space on each side. Those in capitals are the
 * lexicon's. The others are as in `CLASSES`.
 */
export type Symbols = string;

/** Lower-case words in a pattern. Each matches one symbol. */
const CLASSES: Readonly<Record<string, RegExp>> = {
  n: /\d+/,
  face: /[1-6]/,
  few: /[1-3]/,
  big: /[7-9]|\d\d+/,
  /** "Sixes". */
  plural: /[1-6]s/,
  nth: /\d+th/,
  /** A number that is known to be a die's face. */
  die: /#\d+/,
  who: /@\w+/,
  /** Anyone but the one who asks. A player's color is in lower case. */
  other: /@(?!me |you )\w+|\$[a-z]+|SOMEONE|NOBODY|RED|PALE/,
  place: /\$[A-Z]\w+/,
  land: /%\w+/,
  card: /infantry|cavalry|artillery|wild/,
  role: /ATTACK\w+|DEFEND\w+/,
  /** Whoever or whatever can be on a side. */
  party: /[@$]\w+|RED|PALE|ATTACKER|DEFENDER/,
  /** `_` is a filler after a number, which ends that number's list. */
  pause: /[,;_]/,
  unknown: /\?\S*/,
  word: /[^\d ]+/,
  any: /\S+/,

  // What `phrases.ts` makes of numbers.
  list: /\d[\d,]*[fr]?/,
  throw: /\d+,[\d,]+f?|\d+f/,
  packed: /[1-6]{3}/,
  armies: /\d+a/,
  dice: /\d+d/,
  numbers: /\d[\d,]*[fadr]?/,
  limit: /stop:\d+|lose:\d+/,
  // What `read-fight.ts` names them.
  side: /L\d/,
  count: /C\d+/,
};

const MARKS: Readonly<Record<string, string>> = {
  '(': '(?:',
  '{': '(',
  '}': ')',
  '&(': '(?=',
  '!(': '(?!',
  '&<(': '(?<=',
  '!<(': '(?<!',
  '...': '(?: \\S+)*?',
  again: '\\1(?= )',
  start: '^',
  end: '(?=(?: [,;_])* $)',
};

const compiled = new Map<string, RegExp>();

/**
 * A pattern is a regular expression over whole symbols. `A/B` is either symbol, `{ }` captures,
 * `...` is anything, and `again` the first capture. `&( )` and `!( )` look ahead, and `&<( )` and `!<( )` behind.
 */
function regexOf(pattern: string): RegExp {
  const source = () =>
    pattern.replaceAll(/\s*([&!]?<?\(|[){}|?*+]|[^\s(){}|?*+]+)\s*/g, (_, part: string) => {
      if (/^[)|?*+]$/.test(part)) return part;
      const choices = part.split('/').map((it) => CLASSES[it]?.source ?? it);
      return MARKS[part] ?? `(?: (?:${choices.join('|')})(?= ))`;
    });
  const regex = compiled.get(pattern) ?? new RegExp(source(), 'g');
  compiled.set(pattern, regex);
  return regex;
}

/** A pattern, and what takes its place. `$1` is what it captured first. */
export type Rule = readonly [string, string | ((...captured: string[]) => string)];

/** Applies each rule in turn, wherever it matches. */
export function rewritten(symbols: Symbols, rules: readonly Rule[]): Symbols {
  return rules.reduce(
    (sofar, [pattern, to]) =>
      sofar
        .replace(regexOf(pattern), (_, ...groups: unknown[]) => {
          const captured = groups
            .slice(0, -2)
            .map((it) => (typeof it === 'string' ? it.trim() : ''));
          const filled = (it: string) =>
            it.replaceAll(/\$(\d)/g, (__, at) => captured[at - 1] ?? '');
          return ` ${typeof to === 'string' ? filled(to) : to(...captured)}`;
        })
        .replaceAll(/ +/g, ' '),
    symbols,
  );
}

export function has(symbols: Symbols, pattern: string): boolean {
  return symbols.search(regexOf(pattern)) >= 0;
}

/** Every match, or the first thing that it captured. */
export function allOf(symbols: Symbols, pattern: string): string[] {
  return [...symbols.matchAll(regexOf(pattern))].map(([all, ...captured]) =>
    (captured.find(Boolean) ?? all).trim(),
  );
}

export function numbersOf(symbols: Symbols, pattern: string): number[] {
  return allOf(symbols, pattern).map((it) => parseInt(it, 10));
}

/** Left over, any of these may turn the meaning. */
const TURNS = `unknown/n/nth/plural/die | NO/NOT/SORRY/EXCEPT/PART/OR/PLUS/SAME/BOTH/PAIR/TRIPLE/TWICE
  | BESIDES/SHORT/STOP/KEEP/WANTS/AMERICAS/TIMES`;

/** Whether, with the phrases that a reader has `taken` gone, nothing is left that it cannot pass over. */
export function isAccountedFor(symbols: Symbols, taken: string, foreign: string): boolean {
  return !has(rewritten(symbols, [[taken, '']]), `${TURNS} | ${foreign}`);
}
