const LONGEST_QUOTE = 40;

export type Items = readonly (string | number)[];

/** Numbers and plurals as a language writes them. */
export function countsFor(locale: string) {
  // Made at once: the first formatter is slow, and must not fall to the first verdict.
  const numbers = new Intl.NumberFormat(locale);
  const plurals = new Intl.PluralRules(locale);
  const number = (value: number) => numbers.format(value);
  const plural = (count: number, one: string, other: string) =>
    plurals.select(count) === 'one' ? one : other;
  const counted = (count: number, one: string, other: string) =>
    `${number(count)} ${plural(count, one, other)}`;
  return { number, plural, counted };
}

/** For a list of things, joined with "and" or with "or". */
export function formatList(locale: string, type: Intl.ListFormatType, items: Items): string {
  return new Intl.ListFormat(locale, { type }).format(items.map(String));
}

export function formatDecimal(locale: string, value: number, digits: number, style?: 'percent') {
  return value.toLocaleString(locale, {
    style,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** For a chance that is not certain either way, so never 0% or 100%. */
export function formatChance(locale: string, chance: number, digits: number): string {
  const write = (value: number) => formatDecimal(locale, value, digits, 'percent');
  const finest = 10 ** -digits / 100;
  if (chance < finest) return `<${write(finest)}`;
  return chance > 1 - finest ? `>${write(1 - finest)}` : write(chance);
}

export function capitalize(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Something that a person typed, short enough to sit in a sentence. */
export function shorten(value: unknown): string {
  const typed = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return typed.length > LONGEST_QUOTE ? `${typed.slice(0, LONGEST_QUOTE)}…` : typed;
}
