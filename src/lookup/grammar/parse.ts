import type { Given } from '../../rulebook/given.js';
import { NUMBER_WORDS } from '../../text/en/wording.js';
import { countTo } from '../../rules/armies.js';
import { BASE_BOX, rulesOf } from '../../rules/box.js';
import { type Card, risingValue } from '../../rules/cards.js';
import { ALL_CONTINENTS, type Continent, TERRITORIES, type Territory } from '../../rules/map.js';
import { territoriesIn } from '../../rules/reinforcements.js';
import type { Side } from '../../rules/side.js';
import { VARIANTS, type VariantId } from '../../rules/variant.js';
import { ORDINAL_NAMES, PLACE_NAMES, TENS_NAMES } from '../names.js';
import { fold, respell, wordsOf } from '../spelling.js';
import { parse } from './forms.peggy';

/** One side's numbers. */
interface Numbers {
  readonly values: readonly number[];
  /** How many dice the text says that the side rolled. */
  readonly announced?: number | null;
  /** The army count given beside the side's dice. */
  readonly armies?: number | null;
  /** A word says that these are armies, or territories to be taken one after another. */
  readonly isInOrder?: boolean;
}

export interface Fight {
  readonly attack: Numbers;
  readonly defense: Numbers;
  readonly stopAt?: number | null;
}

/** One thing picked out of a text. It has one of these fields. */
export interface Piece {
  /** A run of numbers that could be dice. */
  readonly faces?: readonly number[];
  /** Any other bare number. */
  readonly count?: number;
  readonly armies?: number;
  readonly dice?: number;
  readonly territories?: number;
  /** Territories held besides whole continents. */
  readonly further?: number;
  readonly set?: number;
  readonly players?: number;
  readonly place?: Territory;
  readonly continent?: Continent;
  readonly cards?: readonly Card[];
  readonly word?: string;
}

/** What each start rule of the grammar gives. */
interface Results {
  ReadRoll: Fight;
  ReadBattle: Fight;
  ReadRoute: Fight;
  ReadDice: Fight;
  ReadHalf: { readonly side: Side; readonly faces: readonly number[] };
  ReadHoldings: Given;
  ReadSet: Given;
  ReadHand: Given;
  ReadPlayers: Given;
  ReadBorder: Given;
  ReadWhere: Given;
  ReadAttackDice: Given;
  ReadDefenseDice: Given;
  ReadEitherDice: Given;
  ReadNeeded: Given;
  ReadDiceField: readonly number[];
  ReadArmiesField: readonly number[];
  ReadPieces: readonly Piece[];
}

/** A grouped thousand, any other number with its points, a word, or one mark. */
const TOKEN = /(?<![\d,])\d{1,2},\d{3}(?![\d]|,\d)|\d+(?:\.\d+)*|\p{L}+|[^\s\p{M}]/gu;

/** The text as the grammar reads it: each token is followed by one space. */
export function tokensOf(typed: string): string {
  const text = fold(typed)
    .trim()
    .replaceAll(/\p{Dash}/gu, '-')
    // A dash with spaces around it is a stronger separator than one between digits.
    .replaceAll(/ -+ /g, '–')
    .replaceAll(/\s*\n\s*/g, '¶');
  return (text.match(TOKEN) ?? []).map((token) => `${token} `).join('');
}

/** `null` unless all of the text is one of that rule's forms. */
export function parseAs<Rule extends keyof Results>(
  startRule: Rule,
  tokens: string,
  variant: VariantId,
): Results[Rule] | null {
  const options = { ...VOCABULARY, startRule, mostDice: VARIANTS[variant].mostDice };
  try {
    return parse(tokens, options) as Results[Rule];
  } catch (error) {
    if (error instanceof Error && error.name === 'SyntaxError') return null;
    throw error;
  }
}

const lettersOf = (name: string) => name.toLowerCase().replaceAll(/[^a-z]/g, '');

const PLACES = new Map(
  [...TERRITORIES, ...ALL_CONTINENTS].flatMap((place) =>
    [place, ...wordsOf(PLACE_NAMES[place] ?? place.replaceAll(' ', '-'))].map(
      (name) => [lettersOf(name), place] as const,
    ),
  ),
);
const [TENS, ORDINALS] = [wordsOf(TENS_NAMES).slice(0, 10), wordsOf(ORDINAL_NAMES)];

/** What the grammar looks up, as `options`. Each gives a falsy value for what it does not know. */
const VOCABULARY = {
  placeNamed: (words: string) => PLACES.get(lettersOf(words)),
  /** Tolerates one typo, so it is only for readings to confirm: "Ireland" would match Iceland. */
  placeLike: (word: string) => word.length > 5 && PLACES.get(respell(word, PLACES.keys(), 1) ?? ''),
  isTerritory: (name: string) => TERRITORIES.some((it) => it === name),
  territoriesIn,
  numberNamed: (word: string) => Math.max(0, NUMBER_WORDS.indexOf(word), 10 * TENS.indexOf(word)),
  ordinalNamed: (word: string) => Math.max(0, ORDINALS.indexOf(word)),
  /** Which set of a game has this value. */
  setWorth: (value: number) =>
    countTo(Math.min(value, 1000)).find((nth) => risingValue(nth, rulesOf(BASE_BOX)) === value),
};
