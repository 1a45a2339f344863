import { stemmer } from 'stemmer';
import { NUMBER_WORDS } from '../../rulebook/wording.js';
import { TERRITORIES } from '../../rules/map.js';
import { ALL_CONTINENTS } from '../../rules/reinforcements.js';
import { ORDINAL_NAMES, PLACE_NAMES, TENS_NAMES } from '../names.js';
import { fold, respell, wordsOf } from '../spelling.js';
import { CORRECTIONS } from './corrections.js';
import { FILLERS, HESITATIONS } from './fillers.js';
import { COLORS, PEOPLE, SYMBOLS } from './lexicon.js';
import { allOf, has, rewritten, type Rule, type Symbols } from './pattern.js';
import { SPELLINGS } from './spellings.js';

const LONGEST_PHRASE = 5;
const LEXEME = /@p\w+|\d+(?:s|es|st|nd|rd|th)\b|\d+ ?%|\d+|\p{L}+|[⚔🗡🛡🆚]|[,;:.!?|/\n()[\]{}–—-]/gu;

export const placeSymbol = (name: string) =>
  (ALL_CONTINENTS.some((it) => it === name) ? '%' : '$') + name.replaceAll(' ', '_');

const MEANINGS = new Map<string, string>([
  ...listed(FILLERS, () => '_'),
  ...listed(HESITATIONS, () => ''),
  ...listed(PEOPLE, (word) => `@${word}`),
  ...listed(PEOPLE.replaceAll(/\w+/g, '$&s'), (word) => `@${word.slice(0, -1)}`),
  ...listed(COLORS, (word) => `$${word}`),
  ...listed(NUMBER_WORDS.join(' '), (_, value) => `${value}`),
  ...listed('ones twos threes fours fives sixes', (_, at) => `${at + 1}s`),
  ...listed(ORDINAL_NAMES, (_, value) => `${value}th`),
  ...listed(TENS_NAMES, (_, tens) => `TENS ${10 * tens}`).slice(2),
  ...Object.entries(SYMBOLS).flatMap(([symbol, words]) => listed(words, () => symbol)),
  ...[...TERRITORIES, ...ALL_CONTINENTS].flatMap((name) =>
    listed(`${name.toLowerCase().replaceAll(' ', '-')} ${PLACE_NAMES[name] ?? ''}`, () =>
      placeSymbol(name),
    ),
  ),
]);

/** A number is never guessed at, and a short word is as likely to be somebody's name. */
const RESPELLABLE = [...MEANINGS].flatMap(([word, symbol]) =>
  word.length > 4 && /^[A-Za-z$%]/.test(symbol) ? word.split('-') : [],
);
const KNOWN_WORDS = new Set([...MEANINGS.keys()].flatMap((phrase) => phrase.split('-')));

const FILLER_STEMS = new Set(wordsOf(FILLERS).map(stemmer));

const TIDYING: readonly Rule[] = [
  ['{n} TENS 100 AND? (TENS {n})? {n}?', (...parts) => `${99 * Number(parts[0]) + sumOf(parts)}`],
  ['TENS {n} -? {face/7/8/9}', (...parts) => `${sumOf(parts)}`], // twenty-five
  ['TENS {n} -? {nth}', (...parts) => `${sumOf(parts)}th`],
  ['&<(n) - &(n)', ';'],
  ['TENS/- | !<(n/nth/plural ,?) _', ''],
  ['@me &(other !<(@he/@she/@they) | @they ROLLED/GOT/HAS/role)', ''], // my sister
  ['HAS VS', 'ATTACKED'], // holding against
  ['TO &(ATTACKS/DEFENDS/BEATS !(pause)) | A &(A)', ''],
];

/** Turns each word or phrase into its symbol, tells the names, and applies the corrections. */
export function symbolsOf(typed: string): Symbols {
  const text = SPELLINGS.reduce((sofar, [from, to]) => sofar.replace(from, to), fold(typed));
  const capitals = new Set(typed.match(/\b\p{Lu}\p{Ll}+/gu)?.map(fold));
  const words = [...(text.match(LEXEME) ?? [])].map((it) => (capitals.has(it) ? it : mended(it)));

  const symbols: string[] = [];
  while (words.length > 0) {
    let length = Math.min(LONGEST_PHRASE, words.length);
    while (length > 1 && !MEANINGS.has(words.slice(0, length).join('-'))) length--;
    symbols.push(symbolOf(words.splice(0, length).join('-')));
  }
  const tidied = rewritten(` ${symbols.join(' ')} `.replaceAll(/ +/g, ' '), TIDYING);
  return rewritten(withNames(tidied, capitals), CORRECTIONS);
}

function mended(word: string): string {
  if (word.length < 5 || KNOWN_WORDS.has(word) || FILLER_STEMS.has(stemmer(word))) return word;
  // Changing a letter of a short word makes another real word too often.
  const candidates = word.length > 5 ? RESPELLABLE : RESPELLABLE.filter((it) => it.length === 6);
  return respell(word, candidates, word.length > 9 ? 2 : 1) ?? word;
}

function symbolOf(word: string): string {
  if (/^[,:()[\]{}]$/.test(word)) return { ',': ',', ':': ':' }[word] ?? 'BRACKET';
  if (/^[;.!?|/\n–—]$/.test(word)) return ';';
  if (/^\d{1,15}$|^-$|^@/.test(word)) return word;
  if (/^\de?s$/.test(word)) return `${word[0]}s`;
  if (/^\d+(st|nd|rd|th)$/.test(word)) return `${parseInt(word, 10)}th`;
  return (
    MEANINGS.get(word) ?? (FILLER_STEMS.has(stemmer(word)) ? '_' : `?${word.replace(' ', '')}`)
  );
}

/** An unknown word is a name where only a name fits, and then wherever else it stands. */
function withNames(symbols: Symbols, capitals: ReadonlySet<string>): Symbols {
  const VERB = 'ROLLED/GOT/HAS/ATTACKS/DEFENDS/ATTACKED/TRADED/LOST';
  const subjects = allOf(symbols, `!<(who/unknown/ATTACKER/DEFENDER) {unknown} &(${VERB})`);
  const labels = allOf(symbols, '{unknown} &(:/BRACKET? A? n)');
  const beside = allOf(symbols, '&<(role/VS/FOR/HAS) {unknown} | {unknown} &(BRACKET? TURN/role)');
  const stem = (symbol: string) => symbol.slice(1).replace(/s$/, '');
  const isCapital = (symbol: string) => capitals.has(symbol.slice(1)) || capitals.has(stem(symbol));

  const sure = [...subjects, ...[...labels, ...beside].filter(isCapital)];
  // Where one list of dice has a person for its label, so has the other.
  const hasNamedList = sure.some((it) => labels.includes(it)) || has(symbols, 'who (n n | role ,)');
  const names = new Set([...sure, ...(hasNamedList ? labels : [])].map(stem));
  return rewritten(symbols, [
    ['{unknown}', (it) => (/^\?\p{L}+$/u.test(it) && names.has(stem(it)) ? `@${stem(it)}` : it)],
  ]);
}

function sumOf(parts: readonly string[]): number {
  return parts.reduce((sum, part) => sum + (parseInt(part, 10) || 0), 0);
}

function listed(words: string, symbol: (word: string, at: number) => string): [string, string][] {
  return wordsOf(words).map((word, at) => [word, symbol(word, at)]);
}
