import { dequal } from 'dequal/lite';
import { RULINGS } from '../rulebook/rulebook.js';
import { type Variant, VARIANTS, type VariantId } from '../rules/variant.js';
import { isForeign } from './language.js';
import { battlesNamedIn, boxesNamedIn, withoutRuleNames } from './named-rules.js';
import { otherNamesIn } from './names.js';
import { hasLoneDottedPair, partings, unwholeNumberIn } from './notation/digits.js';
import { has, type Symbols } from './notation/pattern.js';
import { type Fight, readFight } from './notation/read-fight.js';
import { SUMS } from './notation/read-sum.js';
import { symbolsOf } from './notation/symbols.js';
import { findRulings } from './questions/find-rulings.js';
import { type FilledRule, type FullReading, MOST_CHARACTERS } from './reading.js';
import { fold } from './spelling.js';

/** The readings behind `lookUp`, with what a screen needs to be honest about them. */
export interface Interpretation {
  /** Likeliest first. */
  readonly readings: readonly FullReading[];
  /** A question on how many dice to roll does not say for which side. */
  readonly isSideOpen?: boolean;
  /** Why there are no readings: the other side is still to be typed. */
  readonly halfRoll?: Fight['half'];
  /** Why there are no readings: a "-4" or a "10.5". */
  readonly unwholeNumber?: string;
  /** Why there are no readings: it is not English. */
  readonly isForeign?: true;
}

/** With more unknown words than this, numbers are likelier the details of a question. */
const MOST_STRAY_WORDS = 2;

/**
 * A roll, a battle or a sum is sure only where the grammar accounts for every word and finds one
 * meaning. Anything else goes to the search for rulings, with the grammar's guesses as `closest`.
 */
export function interpret(text: string, variant: VariantId): Interpretation {
  if (text.length > MOST_CHARACTERS) {
    return { readings: [{ kind: 'too-long', limit: MOST_CHARACTERS }] };
  }
  const plain = withoutRuleNames(text);
  const symbols = symbolsOf(plain);
  const fights = partings(plain).map((parted) => readFight(symbolsOf(parted), VARIANTS[variant]));
  const { isUnderstood, isOpposed, isMatchup, half } = fights[0] ?? {};

  const unwholeNumber = unwholeNumberIn(text);
  if (unwholeNumber && (isUnderstood || isOpposed || half)) return { readings: [], unwholeNumber };

  const sure = sureReading(symbols, fights);
  const isInDoubt =
    unwholeNumber ||
    hasLoneDottedPair(text) ||
    boxesNamedIn(text).length + battlesNamedIn(text).length > 1 ||
    (sure && hangsOnAName(sure, symbols, text, VARIANTS[variant]));
  if (sure && !isInDoubt) return { readings: [withOtherNames(sure, text)] };

  const guesses = fights.flatMap(({ readings }) => readings.map(inDoubt));
  if (isUnderstood) return { readings: guesses };
  if (half && plain === text) return { readings: [], halfRoll: half };
  if (guesses.length === 0 && isForeign(text)) return { readings: [], isForeign: true };

  const found = findRulings(text, variant);
  const rulings = found.rulings.map((it) => withOtherNames(withCertainties(it, symbols), text));
  // In doubt, a ruling whose tool the text fills is the likeliest.
  if (!found.isSure) rulings.sort((one, other) => Number(!one.given) - Number(!other.given));
  if (isMostlyAFight(guesses[0], symbols, isMatchup, found.isSure) && !rulings[0]?.given) {
    return { readings: [...guesses, ...rulings.slice(0, Number(found.isSure)).map(inDoubt)] };
  }
  const offered = isMatchup ? guesses.slice(0, 1) : [];
  return { readings: [...rulings, ...offered], isSideOpen: found.isSideOpen };
}

function inDoubt<Read extends FullReading>(reading: Read): Read {
  return { ...reading, closest: true };
}

function sureReading(symbols: Symbols, [fight, rival]: readonly Fight[]): FullReading | undefined {
  for (const [id, read] of SUMS) {
    const { given, isUnderstood } = read(symbols);
    if (isUnderstood) return { kind: 'rule', id, given };
  }
  const [only, other] = fight?.isUnderstood && !rival ? fight.readings : [];
  return other ? undefined : only;
}

/** A word that stands once where a name would, with no capital, may be anything. It must decide nothing. */
function hangsOnAName(
  sure: FullReading,
  symbols: Symbols,
  text: string,
  variant: Variant,
): boolean {
  const names: string[] = symbols.match(/(?<= @)\w+/g) ?? [];
  return names
    .filter((name) => names.indexOf(name) === names.lastIndexOf(name))
    .filter((name) => text.includes(name) && symbolsOf(name) === ` ?${name} `)
    .some((name) => {
      const without = symbols.replace(`@${name} `, '');
      const other = sureReading(without, [readFight(without, variant)]);
      return other !== undefined && !dequal(other, sure);
    });
}

/** Whether the reader is to be asked about the numbers, and not offered rulings. */
function isMostlyAFight(
  guess: FullReading | undefined,
  symbols: Symbols,
  isMatchup = false,
  hasSureRuling: boolean,
): boolean {
  const numbers = Object.values({ ...guess })
    .flat()
    .filter((it) => typeof it === 'number');
  if (guess?.kind === 'roll' && numbers.length > 3 && has(symbols, 'n ,/AND? A? n')) return true;
  const isTerse = (symbols.match(/ \?/g)?.length ?? 0) <= MOST_STRAY_WORDS;
  // No question about the rules needs more than two small numbers.
  const isPlain = numbers.length > 2 || numbers.some((it) => it > 6);
  const isThrown =
    guess?.kind === 'roll' && numbers.length > 2 && has(symbols, 'n n | ROLLED A? n');
  return isTerse && (isMatchup || isThrown) && (isPlain || !hasSureRuling);
}

/** Puts in a ruling's tool what is certain. A figure from that must first be confirmed. */
function withCertainties(ruling: FilledRule, symbols: Symbols): FilledRule {
  const [, read] = SUMS.find(([id]) => RULINGS[id].tool === RULINGS[ruling.id].tool) ?? [];
  const given = read?.(symbols).given ?? {};
  return Object.keys(given).length > 0 ? inDoubt({ ...ruling, given }) : ruling;
}

function withOtherNames<Read extends FullReading>(reading: Read, text: string): Read {
  const called = reading.kind === 'rule' && reading.given?.places && otherNamesIn(fold(text));
  return called ? { ...reading, given: { ...reading.given, called } } : reading;
}
