import { fold } from '../spelling.js';
import { meaningOf } from './lexicon.js';
import { isNumeric, type Meaning, type Token } from './token.js';

const DIE_GLYPHS = '⚀⚁⚂⚃⚄⚅';
const KEYCAP = '\u20e3';

/** Idioms that would fall apart into misleading tokens, and punctuation that was dictated. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\b(snake|box)[\s-]+(eyes|cars)\b/g, '$1$2'],
  [/\bv[./]s\b/g, 'vs'],
  [/\bw\//g, 'with '],
  [/\b(\d)d6\b(?![,-]\d)/g, '$1 dice'],
  [/\b(\d+),(\d00)\b/g, '$1$2'],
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

export function tokenize(typed: string): Token[] {
  const text = RESPELLINGS.reduce((sofar, [from, to]) => sofar.replace(from, to), fold(typed));
  let end = 0;
  const tokens = [...text.matchAll(LEXEME)].map(({ 0: lexeme, index }): Token => {
    const gap = text.slice(end, index);
    end = index + lexeme.length;
    return { ...meaningOfLexeme(lexeme), text: lexeme, gap, place: index };
  });
  return tokens.map((token, index) => ({ ...token, ...meaningInContext(token, index, tokens) }));
}

export function meaningOfLexeme(lexeme: string): Meaning {
  const value = parseInt(lexeme, 10);
  const pips = DIE_GLYPHS.indexOf(lexeme) + 1;
  if (pips > 0) return { kind: 'faces', values: [pips] };
  if (lexeme.endsWith(KEYCAP)) return { kind: 'faces', values: [value] };
  if (/^\d{1,15}$/.test(lexeme)) return { kind: 'number', value };
  if (/^\de?s$/.test(lexeme)) return { kind: 'plural', value };
  return meaningOf(lexeme);
}

/** Letters and small words that mean one thing between numbers and another elsewhere. */
function meaningInContext(token: Token, index: number, tokens: readonly Token[]): Meaning {
  const [previous, next] = [tokens[index - 1], tokens[index + 1]];
  const textHas = (...words: string[]) => tokens.some(({ text }) => words.includes(text));
  const followsQuantity = isNumeric(previous) || previous?.kind === 'unit';
  switch (token.text) {
    case 'a': {
      const pairsWithD =
        textHas('d') &&
        previous?.kind !== 'cue' &&
        tokens.filter(({ text }) => text === 'a').length === 1;
      return pairsWithD || /[:=]/.test(next?.gap ?? '') ? meaningOf('attacker') : token;
    }
    case 'd':
      return meaningOf(isNumeric(previous) && !token.gap && !textHas('a') ? 'dice' : 'defender');
    case '⚔':
    case '🗡':
      return meaningOf(textHas('🛡') || !followsQuantity ? 'attacker' : 'versus');
    case 'on':
    case 'to':
    case 'over':
    case 'at':
      return followsQuantity && (isNumeric(next) || next?.kind === 'player' || next?.text === 'a')
        ? meaningOf('versus')
        : token;
    case 'x':
      return meaningOf('versus');
    default:
      return token;
  }
}
