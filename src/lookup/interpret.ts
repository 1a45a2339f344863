import type { RulingId } from '../rulebook/rulebook.js';
import { VARIANTS, type VariantId } from '../rules/variant.js';
import { variantsNamedIn } from './named-variants.js';
import {
  dottedPairIn,
  readNotation,
  unwholeNumberIn,
  type HalfRoll,
} from './notation/read-notation.js';
import { leavesSideOpen, rulingsFor } from './questions/choose-rulings.js';
import { MOST_CHARACTERS, type FullReading, type RuleReading } from './reading.js';

/** The readings behind `lookUp`, with what a screen needs to be honest about them. */
export interface Interpretation {
  /** Likeliest first. */
  readonly readings: readonly FullReading[];
  /** Variants that the text names, when it does not name the one in force. */
  readonly otherVariants?: readonly VariantId[];
  /** A question on how many dice to roll does not say for which side. */
  readonly isSideOpen?: boolean;
  /** A "2.5" that was read as two dice. */
  readonly dottedPair?: string | undefined;
  /** Why there are no readings: the other side is still to be typed. */
  readonly halfRoll?: HalfRoll;
  /** Why there are no readings: a "-4" or a "10.5". */
  readonly unwholeNumber?: string;
}

export function interpret(text: string, variant: VariantId): Interpretation {
  if (text.length > MOST_CHARACTERS) {
    return { readings: [{ kind: 'too-long', limit: MOST_CHARACTERS }] };
  }

  const notation = readNotation(text, VARIANTS[variant]);
  const { readings, isQuestion, halfRoll } = notation;
  const unwholeNumber =
    readings.length > 0 || halfRoll ? unwholeNumberIn(text, readings[0]) : undefined;
  if (unwholeNumber && (halfRoll || !isQuestion)) return { readings: [], unwholeNumber };
  if (halfRoll) return { readings: [], halfRoll };

  const named = variantsNamedIn(text);
  const asides = {
    otherVariants: named.includes(variant) ? [] : named,
    dottedPair: dottedPairIn(text),
  };
  if (!isQuestion) {
    const rulings = rulingsFor(notation.remarks.join(' '), variant);
    return { ...asides, readings: [...readings, ...rulings.map(readingOf)] };
  }

  const rulings = rulingsFor(text, variant);
  const offersNumbers = !unwholeNumber && (notation.opposesSides || rulings.length === 0);
  return {
    ...asides,
    readings: [...rulings.map(readingOf), ...(offersNumbers ? readings : [])],
    isSideOpen: leavesSideOpen(text, rulings),
  };
}

function readingOf(id: RulingId): RuleReading {
  return { kind: 'rule', id };
}
