import type { Variant } from '../../rules/variant.js';
import type { Reading } from '../reading.js';
import { withHomophones } from './homophones.js';
import { readMatchups } from './matchups.js';
import { withQuantities } from './quantities.js';
import { fits, readRolls } from './rolls.js';
import { runsOf } from './runs.js';
import { hasCue, hasKind, isQuantity, namesSide, type Token } from './token.js';
import { tokenize } from './tokenize.js';

export interface Notation {
  readonly readings: readonly Reading[];
  /** Whether the numbers look like mere details of a question about the rules. */
  readonly isIncidental: boolean;
  /** Whether one number is set against another in so many words. */
  readonly saysVersus: boolean;
  /** The words that play no part in the notation. */
  readonly remarks: readonly string[];
}

/** No question about the rules needs a larger number. */
const LARGEST_IN_RULES = 6;

export function readNotation(text: string, variant: Variant): Notation {
  const words = tokenize(text);
  const tokens = withQuantities(words);
  const mirrored = forBothSides(tokens);
  const readings = [...readDictated(words, variant), ...readLiteral(mirrored ?? tokens, variant)];
  const remarks = remarksIn(tokens);
  const saysVersus = mirrored !== null || hasKind(tokens, 'versus');
  const isIncidental =
    isDetail(readings[0], tokens, remarks.length) ||
    (mirrored !== null && asksAbout(readings[0], tokens));
  return { readings, isIncidental, saysVersus, remarks };
}

function readLiteral(tokens: readonly Token[], variant: Variant): Reading[] {
  const rolls = readRolls(tokens, variant);
  return rolls.length > 0 ? rolls : readMatchups(tokens, variant);
}

/** Mishearings are believed only where they make a legal roll between two marked sides. */
function readDictated(words: readonly Token[], variant: Variant): Reading[] {
  const heard = withHomophones(words);
  if (!heard || !(hasKind(heard, 'versus') || heard.filter(namesSide).length > 1)) return [];
  const tokens = withQuantities(heard);
  if (runsOf(tokens, isQuantity).length < 2) return [];
  return readRolls(tokens, variant).filter((roll) => fits(roll, variant));
}

/** Spells out "we both rolled a 5" and "ten armies each" as one side against the other. */
function forBothSides(tokens: readonly Token[]): Token[] | null {
  const [run, ...others] = runsOf(tokens, isQuantity);
  if (!run || others.length > 0) return null;
  const isShared =
    run.tail.some(({ text }) => text === 'each' || text === 'apiece') ||
    (run.lead.some(({ text }) => text === 'both' || text === 'each') && !hasKind(run.lead, 'unit'));
  if (!isShared) return null;
  const cues = tokens.filter(({ kind }) => kind === 'cue');
  const copies = run.numbers.map((number) => ({ ...number }));
  return [...cues, ...run.numbers, { kind: 'versus', text: 'vs', gap: ' ' }, ...copies];
}

/** Words that the grammar does not know, but for those placed like a player's name. */
function remarksIn(tokens: readonly Token[]): string[] {
  const isName = (at: number) => {
    const [previous, next] = [tokens[at - 1], tokens[at + 1]];
    const acts =
      next && (hasCue([next], 'rolled') || hasCue([next], 'owned') || next.kind === 'role');
    return acts && previous?.kind !== 'unknown' && previous?.kind !== 'filler';
  };
  return tokens.filter(({ kind }, at) => kind === 'unknown' && !isName(at)).map(({ text }) => text);
}

function isDetail(
  reading: Reading | undefined,
  tokens: readonly Token[],
  remarks: number,
): boolean {
  if (!reading || !('attacker' in reading)) return true;
  const numbers = [reading.attacker, reading.defender].flat();
  if (numbers.length > 3) return false;
  if (numbers.length === 3)
    return remarks > 1 && !hasKind(tokens, 'versus') && !hasCue(tokens, 'rolled');
  if (hasCue(tokens, 'outcome')) return true;
  if (hasCue(tokens, 'odds') || Math.max(...numbers) > LARGEST_IN_RULES) return false;
  return hasCue(tokens, 'permission') || remarks > (hasKind(tokens, 'versus') ? 1 : 0);
}

/** "We both got a five, now what" asks about ties more than about that roll. */
function asksAbout(reading: Reading | undefined, tokens: readonly Token[]): boolean {
  return (
    reading?.kind === 'roll' &&
    reading.attacker.length === 1 &&
    tokens.some(({ text }) => /^(wh|if$|do)/.test(text))
  );
}
