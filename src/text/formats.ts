const LONGEST_QUOTE = 40;

/** Numbers, lists and plurals as a language writes them. */
export function formatsFor(locale: string) {
  // Made at once: the first formatter is slow, and must not fall to the first verdict.
  const numbers = new Intl.NumberFormat(locale);
  const number = (value: number) => numbers.format(value);
  const list = (type: Intl.ListFormatType) => (items: readonly (string | number)[]) =>
    new Intl.ListFormat(locale, { type }).format(items.map(String));
  const fixed = (value: number, digits: number, style?: 'percent') =>
    value.toLocaleString(locale, {
      style,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  const plurals = new Intl.PluralRules(locale);
  const plural = (count: number, one: string, other: string) =>
    plurals.select(count) === 'one' ? one : other;

  return {
    number,
    and: list('conjunction'),
    or: list('disjunction'),
    plural,
    counted: (count: number, one: string, other: string) =>
      `${number(count)} ${plural(count, one, other)}`,
    decimal: (value: number, digits: number) => fixed(value, digits),
    /** For a chance that may be exactly 0 or 1. */
    wholePercent: (chance: number) => fixed(chance, 0, 'percent'),
    /** For a chance that is not certain either way, so never 0% or 100%. */
    percent: (chance: number, digits = 1) => {
      const finest = 10 ** -digits / 100;
      if (chance < finest) return `<${fixed(finest, digits, 'percent')}`;
      if (chance > 1 - finest) return `>${fixed(1 - finest, digits, 'percent')}`;
      return fixed(chance, digits, 'percent');
    },
    /** The N of "about 1 in N". */
    oneIn: (chance: number) => number(Math.round(Number((1 / chance).toPrecision(2)))),
  };
}

export function capitalize(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Something that a person typed, short enough to sit in a sentence. */
export function shorten(value: unknown): string {
  const typed = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return typed.length > LONGEST_QUOTE ? `${typed.slice(0, LONGEST_QUOTE)}…` : typed;
}
