import { fold, wordsOf } from '../spelling.js';
import { meaningOf, type Cue, type Meaning, type Unit } from './lexicon.js';

export type Token = Meaning & {
  readonly text: string;
  /** The spacing and punctuation typed before it. */
  readonly gap: string;
  /** Where it starts in the text, which identifies it through every regrouping. */
  readonly place: number;
};

export type Tokens = readonly Token[];

/** Idioms that would fall apart into misleading tokens, and punctuation that was dictated. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\b(snake|box)[\s-]+(eyes|cars)\b/g, '$1$2'],
  [/\bv[./]s\b/g, 'vs'],
  [/\bw\//g, 'with '],
  [/\b(\d)d6\b(?![,-]\d)/g, '$1 dice'],
  [/\b(\d+),(\d00)\b/g, '$1$2'],
  [/\b(\d{4}) ?a\.? ?d\b/g, '$1 edition'],
  [/\b(attack|defend)ing (?:player|side|team)/g, '$1er'],
  [/\btr(?:ying|ies|ied) to (?:take|conquer)\b/g, 'attacking'],
  [/\b(?:launche[sd]|launch|makes?|made) an attack (?:on|against)\b/g, 'attacks'],
  [/×/g, 'x'],
  [/\b(?:loses?|lost) to\b/g, 'vs'],
  [/\b(?:1st|2nd|3rd|first|second|third) (?:die|dice)\b(?=:? \d)/g, ''],
  [/\bper cent\b/g, 'percent'],
  [/\b(ive|hes|shes|theyve|weve|have|has) got\b/g, '$1 have'],
  [/\b(?:com(?:e|es|ing)|came|go(?:es|ing)?) (?:in|at)\b/g, 'attacking'],
  [/\bhold(?:s|ing)? (?:out |up )?(?=against|off|vs)/g, 'defending '],
  [/\s*\b(?:comma|dash|hyphen)\b/g, ','],
  [/\s*\b(?:slash|semicolon|full stop|period|new line)\b/g, ';'],
];

const LEXEME = /\d\u20e3|\d+(?:s|es|st|nd|rd|th)\b|\d+ ?%|\d+|\p{L}+|[⚀-⚅⚔🗡🛡🆚🔴🟥⚪⬜🔵🟦⚫⬛]/gu;

const SOUNDS_LIKE = new Map(
  ['won wan', 'to too tu', 'tree free', 'for fore', 'fife hive', 'sex sick sicks'].flatMap(
    (words, index) => wordsOf(words).map((word) => [word, index + 1] as const),
  ),
);

export function tokenize(typed: string): Tokens {
  const text = RESPELLINGS.reduce((sofar, [from, to]) => sofar.replace(from, to), fold(typed));
  let end = 0;
  const tokens = [...text.matchAll(LEXEME)].map(({ 0: lexeme, index }): Token => {
    const gap = text.slice(end, index);
    end = index + lexeme.length;
    return { ...meaningOf(lexeme), text: lexeme, gap, place: index };
  });
  const typedWords = new Set(tokens.map((token) => token.text));
  const hasInitials = typedWords.has('d') && tokens.filter((it) => it.text === 'a').length === 1;

  // Letters and small words mean one thing between numbers and another elsewhere.
  return tokens.map((token, at) => {
    const [previous, next] = [tokens[at - 1], tokens[at + 1]];
    const readAs = (word: string) => ({ ...token, ...meaningOf(word) });
    const followsNumber = isNumeric(previous) || previous?.kind === 'unit';
    const leadsToNumber = isNumeric(next) || next?.kind === 'player' || next?.text === 'a';
    const isLabel = (hasInitials && previous?.kind !== 'cue') || /[:=]/.test(next?.gap ?? '');
    const isUnit = isNumeric(previous) && !token.gap && !typedWords.has('a');
    if (is(token, 'a') && isLabel) return readAs('attacker');
    if (is(token, 'd')) return readAs(isUnit ? 'dice' : 'defender');
    if (is(token, '⚔ 🗡')) return readAs(typedWords.has('🛡') || !followsNumber ? 'att' : 'vs');
    if (is(token, 'on to over at') && followsNumber && leadsToNumber) return readAs('vs');
    return token;
  });
}

/** The tokens with dictation's mishearings ("six for won") as numbers, or `null` if it has none. */
export function asDictated(tokens: Tokens): Tokens | null {
  const soundsNumeric = (token?: Token) => isNumeric(token) || SOUNDS_LIKE.has(token?.text ?? '');
  const labelsLead = tokens.slice(0, tokens.findIndex(soundsNumeric)).some(namesSide);
  const heard = tokens.map((token, at): Token => {
    const [previous, next] = [tokens[at - 1], tokens[at + 1]];
    const value = SOUNDS_LIKE.get(token.text);
    // Nobody dictates the end of "5 4 to defend" and types the start.
    if (!value || (isVerb(next) && /^\d/.test(previous?.text ?? ''))) return token;
    const opensList = isA(previous, 'versus', 'and', 'article', 'repeat', 'role', 'rolled');
    const startsWell = !previous || soundsNumeric(previous) || opensList || is(previous, 'with');
    const endsList =
      isA(next, 'versus', 'and') || (labelsLead && isA(next, 'role', 'player', 'unknown'));
    const endsWell = !next || soundsNumeric(next) || followsPause(next) || endsList;
    return startsWell && endsWell ? { ...token, kind: 'number', value } : token;
  });
  return heard.some((token, at) => token !== tokens[at]) ? heard : null;
}

type Sort = Token['kind'] | Cue | Unit;

/** Whether a token is of one of these kinds, gives one of these cues or is in one of these units. */
export function isA(token: Token | undefined, ...sorts: Sort[]): boolean {
  if (!token) return false;
  const detail = 'cue' in token ? token.cue : 'unit' in token ? token.unit : null;
  return sorts.some((sort) => sort === token.kind || sort === detail);
}

export function has(tokens: Tokens, ...sorts: Sort[]): boolean {
  return tokens.some((token) => isA(token, ...sorts));
}

/** The same few lists are asked about for every token, so each is split once. */
const WORD_SETS = new Map<string, ReadonlySet<string>>();

/** Whether a token is one of these words. */
export function is(token: Token | undefined, words: string): boolean {
  const set = WORD_SETS.get(words) ?? new Set(wordsOf(words));
  WORD_SETS.set(words, set);
  return token !== undefined && set.has(token.text);
}

export const says = (tokens: Tokens, words: string) => tokens.some((token) => is(token, words));

export const isNumeric = (token?: Token) => isA(token, 'number', 'faces', 'plural');
export const isQuantity = (token?: Token) => isNumeric(token) || isA(token, 'count');
export const namesSide = (token?: Token) => isA(token, 'role', 'player');
export const isVerb = (token?: Token) => token?.kind === 'role' && token.form === 'verb';
export const isPluralRole = (token?: Token) => token?.kind === 'role' && token.form === 'plural';
export const isPossessive = (token?: Token) =>
  isA(token, 'player') && is(token, 'my his her our their your');
export const followsPause = (token: Token) => /[,.;!?|/\n\r–—]|\s-\s/.test(token.gap);
export const valueOf = (token?: Token) => (token && 'value' in token ? token.value : 0);
