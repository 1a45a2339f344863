import { VARIANTS, type VariantId } from '../rules/variant.js';
import { withoutBoxNames } from './named-rules.js';
import {
  dottedPairIn,
  readNotation,
  unwholeNumberIn,
  type HalfRoll,
} from './notation/read-notation.js';
import { findRulings } from './questions/find-rulings.js';
import { fold } from './spelling.js';
import { MOST_CHARACTERS, type FullReading } from './reading.js';

/** The readings behind `lookUp`, with what a screen needs to be honest about them. */
export interface Interpretation {
  /** Likeliest first. */
  readonly readings: readonly FullReading[];
  /** A question on how many dice to roll does not say for which side. */
  readonly isSideOpen?: boolean;
  /** A "2.5" that was read as two dice. */
  readonly dottedPair?: string | undefined;
  /** Why there are no readings: the other side is still to be typed. */
  readonly halfRoll?: HalfRoll;
  /** Why there are no readings: a "-4" or a "10.5". */
  readonly unwholeNumber?: string;
}

type Notation = ReturnType<typeof readNotation>;

const MATCHUP = /\b(vs?|versus|attacking)\b/i;
const PERMISSION = /\b(can|may|must) (i|we|you|he|she) (move|leave|put|place|trade|fortify)\b/i;

export function interpret(text: string, variant: VariantId): Interpretation {
  if (text.length > MOST_CHARACTERS) {
    return { readings: [{ kind: 'too-long', limit: MOST_CHARACTERS }] };
  }

  const notation = readNotation(withoutBoxNames(text), VARIANTS[variant]);
  const { readings, halfRoll } = notation;
  const isQuestion = notation.isQuestion || asksPermission(text, notation);
  const unwholeNumber =
    readings.length > 0 || halfRoll ? unwholeNumberIn(text, readings[0]) : undefined;
  if (unwholeNumber && (halfRoll || !isQuestion)) return { readings: [], unwholeNumber };
  if (halfRoll && withoutBoxNames(text) === fold(text)) return { readings: [], halfRoll };

  const asides = {
    dottedPair: dottedPairIn(text),
  };
  const asked = isQuestion || isWordy(text, notation) ? findRulings(text, variant) : undefined;
  if (!asked || !(isQuestion || asked.isSure)) {
    // Stray words beside a roll are no reason to guess at a ruling.
    const { rulings, isSure } = findRulings(notation.remarks.join(' '), variant);
    return { ...asides, readings: [...readings, ...(isSure ? rulings : [])] };
  }

  const { rulings, isSure, isSideOpen } = asked;
  const offersNumbers = !unwholeNumber && (notation.opposesSides || !isSure || !isQuestion);
  return { ...asides, readings: [...rulings, ...(offersNumbers ? readings : [])], isSideOpen };
}

/** Whether a few numbers stand among enough other words that a sure ruling should come first. */
function isWordy(text: string, { readings: [best], remarks }: Notation): boolean {
  if (best?.kind === 'route') return false;
  const numbers = best ? [best.attacker, best.defender].flat() : [];
  if (numbers.length > 3) return false;
  return remarks.length >= (MATCHUP.test(text) ? 6 : 2);
}

/** "I have 10 armies, can I move 9 in" sets no side against another, so it is no battle. */
function asksPermission(
  text: string,
  { readings: [best], remarks, opposesSides }: Notation,
): boolean {
  return best?.kind === 'battle' && !opposesSides && remarks.length > 0 && PERMISSION.test(text);
}
