import type { Variant } from '../../rules/variant.js';
import { withoutCounts, type NumbersReading } from '../reading.js';
import { halfRollIn, type HalfRoll } from './half-roll.js';
import { withHomophones } from './homophones.js';
import { readMatchups } from './matchups.js';
import { countInPassing, stopCount, unitCount } from './phrases/counts.js';
import { countedFaces, loneFace, repeatedFace } from './phrases/faces.js';
import { compoundNumber, strayNumber } from './phrases/numbers.js';
import { joinPhrases } from './phrases/phrase.js';
import { areDetails, asksAboutSharedFace, remarksIn } from './purpose.js';
import { fits, readRolls } from './rolls.js';
import { runsOf } from './runs.js';
import { hasKind, isQuantity, namesSide, type Token } from './token.js';
import { meaningOfLexeme, tokenize } from './tokenize.js';

interface Notation {
  /** Likeliest first. */
  readonly readings: readonly NumbersReading[];
  /** Whether the text reads more like a question about the rules, whatever numbers it has. */
  readonly isQuestion: boolean;
  /** Whether any word sets one side against the other. */
  readonly opposesSides: boolean;
  /** Words to look a ruling up by: those that play no part in the notation. */
  readonly remarks: readonly string[];
  /** Only where there are no readings. */
  readonly halfRoll: HalfRoll | null;
}

/**
 * Text becomes tokens, tokens become quantities (faces, counts and bare numbers), quantities are
 * grouped into two runs, and the words around each run say whose it is.
 */
export function readNotation(text: string, variant: Variant): Notation {
  const words = tokenize(text);
  const tokens = withQuantities(words);
  const shared = forBothSides(tokens);
  const readings = withoutRepeats([
    ...readDictated(words, variant),
    ...readLiteral(shared ?? tokens, variant),
  ]);
  const [best] = readings;
  return {
    readings,
    isQuestion:
      !best || areDetails(best, tokens) || (shared !== null && asksAboutSharedFace(best, tokens)),
    opposesSides: hasKind(shared ?? tokens, 'versus') || hasKind(tokens, 'role'),
    remarks: [...remarksIn(tokens), ...(shared && best?.kind === 'roll' ? ['tie'] : [])],
    halfRoll: best ? null : halfRollIn(tokens),
  };
}

function readLiteral(tokens: readonly Token[], variant: Variant): NumbersReading[] {
  const rolls = readRolls(tokens, variant);
  return rolls.length > 0 ? rolls : readMatchups(tokens, variant);
}

/** Mishearings are believed only where they make a legal roll between two marked sides. */
function readDictated(words: readonly Token[], variant: Variant): NumbersReading[] {
  const heard = withHomophones(words);
  if (!heard || !(hasKind(heard, 'versus') || heard.filter(namesSide).length > 1)) return [];
  const tokens = withQuantities(heard);
  if (runsOf(tokens, isQuantity).length < 2) return [];
  return readRolls(tokens, variant).filter((roll) => fits(roll, variant));
}

function withoutRepeats(readings: readonly NumbersReading[]): NumbersReading[] {
  const keys = readings.map((reading) => JSON.stringify(withoutCounts(reading)));
  return readings.filter((_, at) => keys.indexOf(keys[at] ?? '') === at);
}

const VERSUS: Token = { kind: 'versus', text: 'vs', gap: ' ', place: -1 };

/** Spells out "we both rolled a 5" or "ten armies each" as one side against the other. */
function forBothSides(tokens: readonly Token[]): Token[] | null {
  const [run, ...others] = runsOf(tokens, isQuantity);
  if (!run || others.length > 0) return null;
  const isShared =
    run.tail.some(({ text }) => text === 'each' || text === 'apiece') ||
    (run.lead.some(({ text }) => text === 'both' || text === 'each') && !hasKind(run.lead, 'unit'));
  if (!isShared) return null;
  const cues = tokens.filter(({ kind }) => kind === 'cue');
  return [...cues, ...run.numbers.map(shareOf), VERSUS, ...run.numbers.map(shareOf)];
}

/** In "we both rolled 4s" the plural is one four each. */
function shareOf(token: Token): Token {
  const isBarePlural = token.kind === 'faces' && meaningOfLexeme(token.text).kind === 'plural';
  return isBarePlural ? { ...token, values: token.values.slice(0, 1) } : { ...token };
}

/** The tokens with each number joined to the words that say what it is. */
function withQuantities(tokens: readonly Token[]): Token[] {
  return joinPhrases(joinPhrases(tokens, [compoundNumber]), [
    stopCount,
    strayNumber,
    unitCount,
    countInPassing,
    countedFaces,
    repeatedFace,
    loneFace,
  ]);
}
