import { respell, wordsOf } from '../spelling.js';
import type { Meaning } from './token.js';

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
  ['single lone', { kind: 'repeat', times: 1 }],
  ['double doubles dbl dub dubs pair couple twin twice', { kind: 'repeat', times: 2 }],
  ['triple triples tripple treble trip trips thrice', { kind: 'repeat', times: 3 }],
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
     hitting`,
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
  ['i im ive id me my mine we our ours us', { kind: 'player', who: 'speaker' }],
  [
    `he hes him his she shes her hers they theyre theyve them their theirs you your yours opponent
     opponents opp enemy`,
    { kind: 'player', who: 'opponent' },
  ],
  ['red reds r 🔴 🟥', { kind: 'player', who: 'red' }],
  ['white whites w ⚪ ⬜', { kind: 'player', who: 'white' }],
  ['blue blues 🔵 🟦', { kind: 'player', who: 'blue' }],
  ['black blacks ⚫ ⬛', { kind: 'player', who: 'black' }],
  [
    `vs v versus verses verse vrs vz against agaisnt agst contra contre gegen beat beats beating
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
     side player team left`,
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

/** Whether this could be a side or a "versus" that is still being typed. */
export function beginsKnownWord(letters: string): boolean {
  return [...MEANINGS].some(
    ([word, { kind }]) =>
      ['role', 'player', 'versus', 'cue', 'and'].includes(kind) && word.startsWith(letters),
  );
}

export function meaningOf(word: string): Meaning {
  const mostSlips = word.length >= 7 ? 2 : word.length >= 5 ? 1 : 0;
  return (
    MEANINGS.get(word) ??
    MEANINGS.get(respell(word, RESPELLABLE, mostSlips) ?? '') ?? { kind: 'unknown' }
  );
}
