import type { Side } from '../../rules/side.js';

export type Unit = 'dice' | 'armies';

/** What a word says about numbers that have no unit, or about the point of the text. */
type Cue = 'rolled' | 'owned' | 'odds' | 'permission' | 'outcome' | 'correction';

export type Meaning =
  | { readonly kind: 'number'; readonly value: number }
  /** Numbers that can only be faces: a die glyph, "snake eyes". */
  | { readonly kind: 'faces'; readonly values: readonly number[] }
  /** "Sixes", "4s". */
  | { readonly kind: 'plural'; readonly value: number }
  /** "Double", "a pair of". */
  | { readonly kind: 'repeat'; readonly times: number }
  | { readonly kind: 'unit'; readonly unit: Unit }
  /** A number joined to its unit. */
  | { readonly kind: 'count'; readonly unit: Unit | 'stop'; readonly value: number }
  | { readonly kind: 'role'; readonly side: Side; readonly form: 'noun' | 'plural' | 'verb' }
  | { readonly kind: 'player'; readonly who: string }
  | { readonly kind: 'cue'; readonly cue: Cue }
  | { readonly kind: 'versus' | 'and' | 'article' | 'hesitation' | 'filler' | 'unknown' };

export type Token = Meaning & {
  readonly text: string;
  /** The spacing and punctuation typed before it. */
  readonly gap: string;
  /** Where it starts in the text, which identifies it through every regrouping. */
  readonly place: number;
};

export function isNumeric(token: Token | undefined): boolean {
  return token?.kind === 'number' || token?.kind === 'faces' || token?.kind === 'plural';
}

export function isQuantity(token: Token): boolean {
  return isNumeric(token) || token.kind === 'count';
}

export function namesSide(token: Token): boolean {
  return token.kind === 'role' || token.kind === 'player';
}

export function isPossessive(token: Token | undefined): boolean {
  return /^(my|his|her|our|their|your)$/.test(token?.text ?? '');
}

export function hasCue(tokens: readonly Token[], cue: Cue): boolean {
  return tokens.some((token) => token.kind === 'cue' && token.cue === cue);
}

export function hasKind(tokens: readonly Token[], kind: Token['kind']): boolean {
  return tokens.some((token) => token.kind === kind);
}

export function followsPause(token: Token): boolean {
  return /[,.;!?|/\n\r–—]|\s-\s/.test(token.gap);
}
