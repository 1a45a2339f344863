import { isFace } from '../../rules/die.js';
import type { Side } from '../../rules/side.js';
import { facesOf } from './faces.js';
import { beginsKnownWord } from './lexicon.js';
import { remarksIn } from './purpose.js';
import { runsOf } from './runs.js';
import { sideOfLoneRun } from './sides.js';
import { hasCue, hasKind, isNumeric, namesSide, type Token } from './token.js';

/** One side's numbers, with the other's still to be typed. */
export interface HalfRoll {
  readonly side: Side;
  /** Empty for the "10" of "10 vs", which cannot be a die. */
  readonly faces: readonly number[];
}

const ASKS = /^(what|whats|who|whos|how|if|when|do|does|did|is|are|will|would|both|each|or)$/;

export function halfRollIn(typed: readonly Token[]): HalfRoll | null {
  const last = typed.at(-1);
  const isHalfTyped = last?.kind === 'unknown' && beginsKnownWord(last.text);
  const tokens = isHalfTyped ? typed.slice(0, -1) : typed;
  const [run, ...others] = runsOf(tokens, isNumeric);
  if (!run || others.length > 0 || hasPointOfItsOwn(tokens)) return null;

  const faces = facesOf(run.numbers);
  const side = sideOfLoneRun(run, tokens);
  const awaitsOpponent = hasKind(tokens.slice(tokens.findLastIndex(isNumeric)), 'versus');
  if (awaitsOpponent) return { side, faces: faces.every(isFace) ? faces : [] };
  if (!faces.every(isFace)) return null;

  const asks = tokens.some(({ text }) => ASKS.test(text));
  const isList = run.numbers.length > 1 && run.numbers.every(({ kind }) => kind === 'number');
  // "Double sixes" alone asks about doubles, and "defender 2" about dice.
  const isReported = tokens.some(namesSide) && (hasCue(tokens, 'rolled') || faces.length > 1);
  const isBare = tokens.length === 1 && /^[\d⚀-⚅]+$/.test(tokens[0]?.text ?? '');
  const isThrow = asks ? isList && new Set(faces).size > 1 : isList || isReported || isBare;
  return isThrow ? { side, faces } : null;
}

function hasPointOfItsOwn(tokens: readonly Token[]): boolean {
  const cues = ['permission', 'outcome'] as const;
  const asksOdds = hasCue(tokens, 'odds') && !hasKind(tokens, 'versus');
  return asksOdds || remarksIn(tokens).length > 0 || cues.some((cue) => hasCue(tokens, cue));
}
