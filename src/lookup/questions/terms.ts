import { fold, wordsOf } from '../spelling.js';
import { stem } from './stem.js';
import { STOP_WORDS, SYNONYMS } from './vocabulary/synonyms.js';

const LONGEST_PHRASE = 3;
const IGNORED = new Set(wordsOf(STOP_WORDS));

const ENTRIES = Object.entries(SYNONYMS).flatMap(([concept, synonyms]) =>
  [concept, ...wordsOf(synonyms)].map((entry) => ({ words: wordsIn(entry), term: stem(concept) })),
);
/** A word as listed outranks another's inflection, so "landed" is a fall but "lands" a territory. */
const AS_LISTED = new Map(ENTRIES.map(({ words, term }) => [words.join(' '), term]));
const INFLECTED = new Map(ENTRIES.toReversed().map(({ words, term }) => [uninflect(words), term]));

export function wordsIn(text: string): string[] {
  return fold(text.replaceAll('%', ' percent ')).match(/[\p{L}\d]+/gu) ?? [];
}

/** What the words are about: one stem for each concept, without the words that say nothing. */
export function termsOf(words: readonly string[]): string[] {
  const terms: string[] = [];
  let end = 0;
  for (const [at, word] of words.entries()) {
    if (at < end) continue;
    const phrase = longestPhrase(words.slice(at, at + LONGEST_PHRASE));
    end = at + phrase.length;
    if (/^dies?$/.test(word) && isVerbAfter(words[at - 1], terms.at(-1))) terms.push(stem('lose'));
    else if (phrase.length > 1 || !IGNORED.has(word)) terms.push(conceptOf(phrase) ?? stem(word));
  }
  return terms;
}

function conceptOf(phrase: readonly string[]): string | undefined {
  return AS_LISTED.get(phrase.join(' ')) ?? INFLECTED.get(uninflect(phrase));
}

function longestPhrase(words: readonly string[]): readonly string[] {
  return words.length === 1 || conceptOf(words) ? words : longestPhrase(words.slice(0, -1));
}

/** A phrase's later words keep their tense: "am attacked" is not "am attacking". */
function uninflect([first = '', ...rest]: readonly string[]): string {
  return [stem(first), ...rest.map((word) => word.replace(/s$/, ''))].join(' ');
}

/** "Two men die", "how many can die". */
function isVerbAfter(previousWord = '', previousTerm = ''): boolean {
  return previousTerm === 'army' || ['can', 'will', 'they', 'to'].includes(previousWord);
}
