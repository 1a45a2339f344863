import { TERRITORIES } from '../../rules/map.js';
import type { Side } from '../../rules/side.js';
import { respell, wordsOf } from '../spelling.js';

export type Unit = 'dice' | 'armies' | 'stop';

/** What a word says about numbers that have no unit, or about the point of the text. */
export type Cue = 'rolled' | 'owned' | 'odds' | 'permission' | 'outcome' | 'correction';

export type Meaning =
  | { readonly kind: 'number'; readonly value: number }
  /** Numbers that can only be faces: a die glyph, "snake eyes". */
  | { readonly kind: 'faces'; readonly values: readonly number[] }
  /** "Sixes", "4s". */
  | { readonly kind: 'plural'; readonly value: number }
  /** "Double", "a pair of". */
  | { readonly kind: 'repeat'; readonly value: number }
  | { readonly kind: 'unit'; readonly unit: Unit }
  /** A number joined to its unit. */
  | { readonly kind: 'count'; readonly unit: Unit; readonly value: number }
  | { readonly kind: 'role'; readonly side: Side; readonly form: 'noun' | 'plural' | 'verb' }
  | { readonly kind: 'player'; readonly who: string }
  | { readonly kind: 'cue'; readonly cue: Cue }
  | { readonly kind: 'versus' | 'and' | 'article' | 'hesitation' | 'filler' | 'unknown' };

const KEYCAP = '\u20e3';
const UNITS = wordsOf(`zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`);
const TENS = wordsOf('twenty thirty forty fifty sixty seventy eighty ninety');
const PLURALS = ['ones aces', 'twos deuces', 'threes treys', 'fours', 'fives', 'sixes sixs'];

const WORDS: readonly (readonly [string, Meaning])[] = [
  ...UNITS.map((word, value) => [word, { kind: 'number', value }] as const),
  ...TENS.map((word, index) => [word, { kind: 'number', value: 20 + 10 * index }] as const),
  ...PLURALS.map((words, index) => [words, { kind: 'plural', value: index + 1 }] as const),
  ['ace', { kind: 'number', value: 1 }],
  ['deuce', { kind: 'number', value: 2 }],
  ['dozen', { kind: 'number', value: 12 }],
  ['fourty', { kind: 'number', value: 40 }],
  ['hundred', { kind: 'number', value: 100 }],
  ['thousand', { kind: 'number', value: 1000 }],
  ['snakeeyes snakeyes', { kind: 'faces', values: [1, 1] }],
  ['boxcars', { kind: 'faces', values: [6, 6] }],
  ['single lone', { kind: 'repeat', value: 1 }],
  ['double doubles dbl dub dubs pair couple twin twice', { kind: 'repeat', value: 2 }],
  ['triple triples tripple treble trip trips thrice', { kind: 'repeat', value: 3 }],
  ['dice die dices dies', { kind: 'unit', unit: 'dice' }],
  [
    `armies army armys troops troop men man guys guy soldiers soldier units unit dudes dude infantry pieces
     stack blokes lads forces battalions strong tanks`,
    { kind: 'unit', unit: 'armies' },
  ],
  [
    'attacker att atk atck attk atkr atker offender offense offence off invader aggressor',
    { kind: 'role', side: 'attacker', form: 'noun' },
  ],
  ['attackers invaders', { kind: 'role', side: 'attacker', form: 'plural' }],
  [
    `attack attacks attacked attacking invade invades invaded invading assault assaulting hit hits
     hitting assaults assaulted`,
    { kind: 'role', side: 'attacker', form: 'verb' },
  ],
  [
    'defender def dfn dfd deff defn defense defence defendant defensive 🛡',
    { kind: 'role', side: 'defender', form: 'noun' },
  ],
  ['defenders defendants', { kind: 'role', side: 'defender', form: 'plural' }],
  [
    'defend defends defended defending block blocks blocked blocking',
    { kind: 'role', side: 'defender', form: 'verb' },
  ],
  ['i im ive id me my mine myself we our ours us', { kind: 'player', who: 'speaker' }],
  ['he hes him his', { kind: 'player', who: 'he' }],
  ['she shes her hers', { kind: 'player', who: 'she' }],
  ['they theyre theyve them their theirs', { kind: 'player', who: 'they' }],
  ['you youre your yours opponent opponents opp enemy', { kind: 'player', who: 'opponent' }],
  ['red reds r 🔴 🟥', { kind: 'player', who: 'red' }],
  ['white whites w ⚪ ⬜', { kind: 'player', who: 'white' }],
  ['blue blues 🔵 🟦', { kind: 'player', who: 'blue' }],
  ['black blacks ⚫ ⬛', { kind: 'player', who: 'black' }],
  [
    `vs v x versus verses verse vrs vz against agaisnt agst contra contre gegen beat beats beating
     facing into onto 🆚`,
    { kind: 'versus' },
  ],
  ['and n plus then but while whereas', { kind: 'and' }],
  ['a an another', { kind: 'article' }],
  [
    `roll rolls rolled rolling role roles roled threw throw throws thrown got gets shows showing
     showed landed came`,
    { kind: 'cue', cue: 'rolled' },
  ],
  ['has have having holds holding held take taking conquer battle', { kind: 'cue', cue: 'owned' }],
  [
    `odds chance chances probability possibility prob likely likelihood percent percentage expected
     blitz stats`,
    { kind: 'cue', cue: 'odds' },
  ],
  [
    'can cant may must allowed permitted entitled obliged legal should why many better',
    { kind: 'cue', cue: 'permission' },
  ],
  [
    'lost killed rigged luck unlucky failed total flipped changed turned',
    { kind: 'cue', cue: 'outcome' },
  ],
  ['wait sorry mean meant oops correction', { kind: 'cue', cue: 'correction' }],
  ['um uh er erm also like next highest lowest high low', { kind: 'hesitation' }],
  [
    `the of with using is are was were am be been being get getting had it its that this there so
     if when what whats who whos how do does did will would wins win winning loses happens result
     now just only ok okay please up for to too on at in as by from or all both each
     side player team left mr mrs ms`,
    { kind: 'filler' },
  ],
];

const MEANINGS = new Map(
  WORDS.flatMap(([words, meaning]) => wordsOf(words).map((word) => [word, meaning] as const)),
);

/** Only long words are respelled: a short one is as likely to be somebody's name. */
const RESPELLABLE = [...MEANINGS]
  .filter(
    ([word, { kind }]) => word.length >= 6 && ['role', 'versus', 'unit', 'cue'].includes(kind),
  )
  .map(([word]) => word);

/** The words that make "my …" another person, by the pronoun that stands for them. */
const COMPANIONS = Object.entries({
  he: `brother bro dad father son husband boyfriend bf uncle nephew grandpa grandad grandfather
    grandson stepdad boy`,
  she: `sister sis mom mum mother daughter wife girlfriend gf aunt niece grandma granny nan
    grandmother granddaughter stepmom girl`,
  they: `friend buddy mate pal cousin kid child partner spouse fiance fiancee roommate flatmate
    housemate neighbor neighbour coworker colleague boss teacher classmate rival opponent enemy`,
}).flatMap(([pronoun, words]) => wordsOf(words).map((word) => [word, pronoun] as const));

export const PRONOUN_FOR: ReadonlyMap<string, string> = new Map(COMPANIONS);

export const PLACES: ReadonlySet<string> = new Set(
  wordsOf(`${TERRITORIES.join(' ').toLowerCase()} asia territory country`),
);

/** Any other unknown word may be the name of whoever attacks or defends. */
export const NOBODY: ReadonlySet<string> = new Set(
  wordsOf(`not never isnt wasnt didnt turn time again still already today yesterday finally
    actually really currently back`),
);

/** Whether this could be a side or a "versus" that is still being typed. */
export function beginsKnownWord(letters: string): boolean {
  return [...MEANINGS].some(
    ([word, { kind }]) =>
      ['role', 'player', 'versus', 'cue', 'and'].includes(kind) && word.startsWith(letters),
  );
}

export function meaningOf(word: string): Meaning {
  const value = parseInt(word, 10);
  if (/^[⚀-⚅]$/.test(word)) return { kind: 'faces', values: ['⚀⚁⚂⚃⚄⚅'.indexOf(word) + 1] };
  if (word.endsWith(KEYCAP)) return { kind: 'faces', values: [value] };
  if (/^\d{1,15}$/.test(word)) return { kind: 'number', value };
  if (/^\de?s$/.test(word)) return { kind: 'plural', value };
  // "Country" is two slips from "contre".
  if (PLACES.has(word) && !MEANINGS.has(word)) return { kind: 'unknown' };
  const mostSlips = word.length >= 7 ? 2 : word.length >= 5 ? 1 : 0;
  return (
    MEANINGS.get(word) ??
    MEANINGS.get(respell(word, RESPELLABLE, mostSlips) ?? '') ?? { kind: 'unknown' }
  );
}
