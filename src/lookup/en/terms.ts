import { stemmer } from 'stemmer';
import { NUMBER_WORDS } from '../../text/en/wording.js';
import { ALL_CONTINENTS, TERRITORIES } from '../../rules/map.js';
import { ORDINAL_NAMES, PLACE_NAMES, TENS_NAMES } from '../names.js';
import { fold, respell, wordsOf } from '../spelling.js';
import { STOP_WORDS, SYNONYMS } from './synonyms.js';
import { weightedStems, weightedWords } from './weights.js';

/** One idea of a text: a word, or a phrase such as "hand in". */
export interface Term {
  /** The stem of its meaning: the same for "troops" and "men", or for "Peru" and "country". */
  readonly concept: string;
  /** What it is listed under, such as "Great Britain" for "england", or else the word itself. */
  readonly name: string;
  /** Its first word, respelled. */
  readonly word: string;
  readonly count?: number;
  readonly nth?: number;
}

const LONGEST_PHRASE = 3;
const IGNORED = new Set(wordsOf(STOP_WORDS));
const ORDINALS = wordsOf(ORDINAL_NAMES);
const TENS = wordsOf(TENS_NAMES);
const YEAR = /^(19[5-9]|20[0-4])\d$/;

let built: ReturnType<typeof buildDictionary> | undefined;
const dictionary = () => (built ??= buildDictionary());

export function wordsIn(text: string): string[] {
  // Drop the "in" of "in Risk", or "a turn in Risk" would match the phrase "turn in".
  const plain = fold(text)
    .replaceAll('%', ' percent ')
    .replaceAll(/\bin risk\b/g, 'risk')
    // A closing "right?" is a question tag, not the direction.
    .replace(/(?<!\b(?:the|or|my|that|it)) right\s*\?+\s*$/, '');
  return plain.match(/[\p{L}\d]+/gu) ?? [];
}

/** The words of a typed text, with typos corrected. */
export function mendedWordsIn(text: string): string[] {
  const typed: string[] = [];
  for (const word of wordsIn(text)) {
    const before = typed.at(-1) ?? '';
    // Dictation splits words: "re treat".
    const isSplit =
      word.length > 3 && (before === 're' || !isKnown(word)) && isKnown(before + word);
    typed.push(isSplit ? `${typed.pop()}${word}` : word);
  }
  return typed.map((word, at) => mend(word, at === typed.length - 1));
}

/** The terms in these words, without stop words. */
export function termsOf(words: readonly string[]): Term[] {
  const terms: Term[] = [];
  for (let at = 0; at < words.length;) {
    const word = words[at] ?? '';
    const phrase = longestPhrase(words.slice(at, at + LONGEST_PHRASE));
    const before = terms.at(-1);
    const isVerb =
      before?.name === 'army' || /^(can|will|they|to|u|you)$/.test(words[at - 1] ?? '');
    const name = word === 'die' && isVerb ? 'lose' : nameOf(phrase);
    const number = name && name !== word ? undefined : numberOf(word, words[at - 1], before?.count);
    if (number?.joins) terms.pop();
    if (number) terms.push({ concept: stemmer(number.name), word, ...number });
    else if (phrase.length > 1 || !(IGNORED.has(word) || (YEAR.test(word) && !name))) {
      terms.push({ concept: stemmer(kindOf(name ?? word)), name: name ?? word, word });
    }
    at += phrase.length;
  }
  return terms;
}

function kindOf(name: string): string {
  if (TERRITORIES.some((it) => it === name)) return 'territory';
  if (ALL_CONTINENTS.some((it) => it === name)) return 'continent';
  return name === 'infantry' ? 'army' : name;
}

function longestPhrase(words: readonly string[]): readonly string[] {
  return words.length === 1 || nameOf(words) ? words : longestPhrase(words.slice(0, -1));
}

/** An exact entry beats an inflected one, so "landed" means "fall" but "lands" means "territory". */
function nameOf(phrase: readonly string[]): string | undefined {
  const { listed, inflected } = dictionary();
  return listed.get(phrase.join(' ')) ?? inflected.get(uninflect(phrase));
}

/** A phrase's later words keep their tense: "am attacked" is not "am attacking". */
function uninflect([first = '', ...rest]: readonly string[]): string {
  return [stemmer(first), ...rest.map((word) => word.replace(/s$/, ''))].join(' ');
}

/** Reads a number word. Only a few numbers matter to the rules, so the rest all become "big". */
function numberOf(word: string, wordBefore = '', countBefore = 0) {
  const [, digits, ending] = /^(\d{1,9})(s|st|nd|rd|th)?$/.exec(word) ?? [];
  const isNth = ORDINALS.includes(word) || ending?.length === 2;
  const named = Math.max(
    NUMBER_WORDS.indexOf(word),
    ORDINALS.indexOf(word),
    10 * TENS.indexOf(word),
  );
  const own = digits ? Number(digits) : named;
  if (own < 0 || YEAR.test(word)) return undefined;

  const hundreds = word === 'hundred' && NUMBER_WORDS.includes(wordBefore);
  const joins = hundreds || (TENS.indexOf(wordBefore) > 1 && !digits && own < 10);
  const value = hundreds ? countBefore * own : own + (joins ? countBefore : 0);
  const isTold = value <= 6 || (!isNth && (value === 10 || value === 12));
  const name = (isTold && (isNth ? ORDINALS : NUMBER_WORDS)[value]) || (isNth ? 'nth' : 'big');
  return { name, joins, ...(isNth ? { nth: value } : { count: value }) };
}

function isKnown(word: string): boolean {
  return /^\d+[a-z]{0,2}$/.test(word) || dictionary().stems.has(stemmer(word));
}

/** The known word that was meant. The last word of a text may be still being typed. */
function mend(word: string, isLast: boolean): string {
  if (word.length < 3 || isKnown(word)) return word;
  const { known } = dictionary();
  // Changing a letter of a short word makes another real word too often to be trusted.
  const candidates = word.length < 6 ? known.filter((it) => keepsLetters(word, it)) : known;
  return (
    respell(word, candidates, word.length < 8 ? 1 : 2) ??
    (isLast ? known.find((it) => it.startsWith(word)) : undefined) ??
    word
  );
}

/** Whether the word could come from the candidate by dropping, doubling or moving a letter. */
function keepsLetters(word: string, candidate: string): boolean {
  const isWithin = (part: string, whole: string) =>
    part.split('').every((it) => whole.includes(it));
  const sorted = (letters: string) => letters.split('').sort().join('');
  if (candidate.length === word.length) return sorted(word) === sorted(candidate);
  return word.length > 3 && isWithin(word, candidate);
}

function buildDictionary() {
  const lists: Record<string, string> = { ...SYNONYMS, ...PLACE_NAMES };
  const names = new Set([...Object.keys(lists), ...TERRITORIES, ...ALL_CONTINENTS]);
  const entries = [...names].flatMap((name) =>
    [name, ...wordsOf(lists[name] ?? name.replaceAll(' ', '-'))].map((it) => ({
      name,
      words: wordsIn(it),
    })),
  );
  // The order matters: of two equally close corrections, the earlier wins.
  const known = [
    ...new Set([
      ...wordsIn([STOP_WORDS, ...NUMBER_WORDS, ORDINAL_NAMES, TENS_NAMES, ...names].join(' ')),
      ...entries.flatMap((it) => it.words),
      ...weightedWords(),
    ]),
  ];
  return {
    listed: new Map(entries.map(({ name, words }) => [words.join(' '), name])),
    inflected: new Map(entries.toReversed().map(({ name, words }) => [uninflect(words), name])),
    known: [
      ...known,
      ...entries.filter((it) => it.words.length === 1).map((it) => `${it.words[0]}s`),
    ],
    stems: new Set([...known.map(stemmer), ...weightedStems()]),
  };
}
