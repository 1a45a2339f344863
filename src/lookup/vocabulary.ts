// The one grammar is written in English words. Another language gives its own words for them.
import { countTo } from '../rules/armies.js';
import { ALL_CONTINENTS, type Continent, TERRITORIES, type Territory } from '../rules/map.js';
import { tokensOf } from './grammar/parse.js';
import type { Reader } from './interpret.js';
import { wordsOf } from './spelling.js';

/** For each English word or phrase, this language's words for it. A dash joins those of a phrase. */
type Dictionary = Readonly<Record<string, string>>;

export interface Vocabulary {
  /** Writes a word one way, however it was typed. It is given lower case, without accents. */
  readonly respell: (word: string) => string;
  /** The names on screen. Any other name for a place is a hint. */
  readonly placeName: (place: Territory | Continent) => string;
  /** These may stand in a sure form, so each must mean one thing only. */
  readonly notation: Dictionary;
  /** These only help to pick out what is then asked about. */
  readonly hints: Dictionary;
}

const LONGEST_PHRASE = 4;

/** `fold` would join the two words of "l’attaccante". */
export const partApostrophes = (text: string) => text.replaceAll(/(?<=\p{L})['‘’`´]/gu, ' ');

export function tokensBy({
  respell,
  placeName,
  notation,
  hints,
}: Vocabulary): Pick<Reader, 'formsIn' | 'piecesIn'> {
  const split = (text: string) => tokensOf(partApostrophes(text)).split(' ').filter(Boolean);
  const keyOf = (tokens: readonly string[]) =>
    tokens
      .filter((it) => it !== '-')
      .map(respell)
      .join(' ');

  function translateBy(...dictionaries: Dictionary[]) {
    const english = new Map(
      dictionaries
        .flatMap(Object.entries<string>)
        .flatMap(([meaning, phrases]) =>
          wordsOf(phrases).map((phrase) => [keyOf(split(phrase)), tokensOf(meaning)] as const),
        ),
    );
    return (text: string) => {
      const tokens = split(text);
      let translated = '';
      while (tokens.length > 0) {
        const meaningOf = (length: number) =>
          tokens[0] === '-' || tokens[length - 1] === '-'
            ? undefined
            : english.get(keyOf(tokens.slice(0, length)));
        const length = countTo(LONGEST_PHRASE).findLast(meaningOf) ?? 1;
        translated += meaningOf(length) ?? `${tokens[0]} `;
        tokens.splice(0, length);
      }
      return translated;
    };
  }

  const places = Object.fromEntries(
    [...TERRITORIES, ...ALL_CONTINENTS].map((it) => [it, placeName(it).replaceAll(' ', '-')]),
  );
  return { formsIn: translateBy(notation), piecesIn: translateBy(notation, places, hints) };
}
