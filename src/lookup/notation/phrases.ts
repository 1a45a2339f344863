import { isFace } from '../../rules/die.js';
import type { Rule } from './pattern.js';

const WORTH: Readonly<Record<string, number>> = { infantry: 1, cavalry: 5, artillery: 10 };
const PIECE = 'A/n infantry/cavalry/artillery';

/** What is said beside a fight, and changes nothing in it. */
const ASIDES: readonly Rule[] = [
  ['&<(start | ,/;) (@me/LOST/NO/BUT/AND/_/nth | NO plural)+ ,/;', ';'], // pretty sure I lost,
  ['!<(who) FOR? (TURN NUMBER? | ROLLED NUMBER) n !(n) (ROLLED n &(,/:))? :?', ';'], // on turn 3
  ['nth _? ROLLED/TURN !(n) | NEXT/LAST TURN &(,/; | end) | start NEXT TURN', ';'], // 1st roll
  ['face PLAYER | who? HAS n CARD !(AND)', ';'],
  ['n CARD AND | !<(n) PLAYER', ''],
  ['&<(VS ...) pause? (CAN @me MOVE n FOR | 1 EACH end)', ';'], // can I move 3 in
  ['HOWMANY ARMY? @me HAS LEFT AFTER?', ';'],
  ['&<(big ...) WITH 3 DICE ALL/EACH? &(word* end)', ''], // with 3 dice every time
  ['&<(ARMY ,?) NOT DICE | &<(ODDS) (FOR ATTACKER | LOSSES)', ''],
  ['(WHOWINS | (party BOTH/EACH?)? LOSES) (BOTH | few (OR few)? ARMY/EACH/who?) end', 'WHOWINS'], // does he lose 1
  ['&<(VS ... n _?) BEATS few ARMY/who? end', 'WHOWINS'], // … kills two of his?
  ['HOWMANY ARMY? who/EACH? LOSES | who? LOSES end', 'WHOWINS'],
  ['@me ODDS | ODDS @me end', 'ODDS'], // my chances
  ['&<(pause) @me end', ''], // do I win
];

const LIMITS: readonly Rule[] = [
  ['STOP (FOR/@me/HAS/DOWN/WITH/ATTACKS)* {n} !(LOSSES) ARMY? LEFT?', '; stop:$1'],
  ['(AND @me)? KEEP {n} ARMY? LEFT?', '; stop:$1'],
  ['STOP (AFTER/FOR? @me? LOSES {n} ARMY? | AFTER/FOR {n} LOSSES)', '; lose:$1$2'],
];

/** Dice that are told in other ways than one by one. */
const DICE: readonly Rule[] = [
  ['(1th/2th/3th/LAST DICE/PAIR? _? | &<(start | ,/;) DICE few _) &(A? n)', ','], // first die 6
  [', , | &<(n) ,? NEXT &(face !(n))', ','],
  ['&<(n ,? n) TIMES &(n) !(... VS)', 'VS'],
  [
    'A? PAIR {face/plural} | &<(party/DICE) BOTH {plural} | A? {face} TWICE',
    (...face) => dice('2', face.join('')),
  ],
  ['A? TRIPLE {face/plural}', (face) => dice('3', face)],
  ['{2/3} DICE BOTH/ALL {face/plural}', dice], // two dice, both 5
  ['BOTH {who} DICE? {plural}', '$1 2 $2'],
  ['ALL {2/3} {who} (DICE/_)* {plural}', '$2 $1 $3'], // all three of mine were 4s
  ['ALL? {few/4} {plural}', dice], // two 6s
  ['!<(n/die) 1 &(n !(n) (... die die | &<(die die ...)))', '? 1'], // beside "2 6s", is "1 5" one five?
  ['A {n} !(ARMY/DICE)', '#$1'],
  ['A {DICE/ARMY} !(n)', '1 $1'],
  ['A? PAIR DICE | &<(ROLLED) BOTH &(,/:)', '2 DICE'],
  ['ALL {2/3} !(DICE)', '$1 DICE'], // I threw all three
  [
    '&<(start word* (big | n ARMY) (!(ROLLED/GOT) any)*) !<(die) {die} !(die | ... ROLLED)',
    (die) => die.slice(1),
  ], // 15 into a 5
];

/** Armies that are told in other ways than by one number, and counts of armies and dice. */
const COUNTS: readonly Rule[] = [
  ['&<(VS/ATTACKS) 1 infantry', '1 ARMY'], // against one man
  ['&<(VS) A DEFENDER !(WITH/n)', '1 ARMY DEFENDER'],
  [
    `{(${PIECE} AND/,?)+ ${PIECE} | !(1/A) ${PIECE} | ${PIECE} &(... ODDS)}`,
    (pieces) => `${worthOf(pieces)} ARMY`,
  ], // 2 cannons and a horse
  ['!<(n) {n} ARMY? _? (AND @me)? PLUS {n} !(n/PLUS) {ARMY}?', added], // 10 plus 5 armies
  ['{face/7/8/9} (TERRITORY ,? WITH/HAS? | ARMY) {n} ARMY? (FOR? EACH)? !(n/DICE)', inARow], // 5 territories of 2
  ['!<(n) {n} {who} ARMY', '$2 $1 ARMY'], // 15 of my guys
  [
    '!<(n) {n} {RED/PALE/role} {DICE/ARMY}',
    (count, side, unit) => `; ${asLabel(side)} ${count} ${unit}`,
  ], // 3 attack dice
  ['!<(n) {n} ARMY+', '$1a'],
  ['!<(n) {face/7/8/9} DICE', '$1d'],
  ['ARMY {n} !(n) | BRACKET {n} BRACKET &(: n)', '$1$2a'], // a stack of 28; attacker (5): 6 4
];

const LISTS: readonly Rule[] = [
  ['&<(n/armies) FOR place &(,? THEN n)', ''], // 4 in Egypt, then 3
  ['{n/armies (,/_? THEN VS/ATTACKS? n/armies !(n/VS))+}', (route) => `${joined(route)}r`],
  ['&<(n n) , &(n) | &<(n) , &(n n)', ';'], // a comma parts lists that have none inside
  [
    '{n/die (,? (AND/PLUS | WITH &(die))? n/die)*}',
    (list) => joined(list) + (list.includes('#') ? 'f' : ''),
  ],
  ['{face} VS {face (,/;/AND/THEN)+ face | throw} VS {face}', pairByPair], // 6 vs 6, 4 vs 2
  ['{numbers} {word* ROLLED/GOT/HAS/DEFENDER/ATTACKER/who} SAME', '$1 $2 $1'], // he rolled the same
  [
    '&<(start word*) (@me | ATTACKER AND DEFENDER)? BOTH/EACH {ROLLED/GOT/HAS} {numbers} &(word* end)',
    '$1 $2 VS $2',
  ],
  [
    '&<(start word*) {throw/dice | numbers &(... ODDS/WHOWINS)} (EACH | FOR BOTH) &(word* end)',
    '$1 VS $1',
  ],
  ['&<(numbers BRACKET?) (TO &(who numbers) | FOR/TO &(numbers))', 'VS'], // 9 on 4
  ['{ATTACKS/DEFENDS} {DICE/ARMY} &(:)', (verb, unit) => `${asLabel(verb)} ${unit}`], // attack dice: 6 4
  ['_/BRACKET/: | &<((start | ;) role) ; &(numbers)', ''],
  // Counts that come before both throws: "3 dice against 2: 6 4 3 and 5 2".
  ['{dice} EACH {word*} {list} {any+?} {list}', '$2 $1 $3 $4 $1 $5'],
  ['{armies} VS {armies} ,/;? {throw} VS {list}', '$1 $3 VS $2 $4'],
  [
    '{few/dice} VS {few/dice} ,/;? {throw} VS/AND/; {list}',
    (a, d, one, other) => `${a[0]}d ${one} VS ${d[0]}d ${other}`,
  ],
];

/** A verb right before dice is their label, and so is each of a pair. Any other is aimed at its number. */
const LABELS: readonly Rule[] = [
  ['!<(numbers ODDS/CAN?) {ATTACKS/DEFENDS} &(throw/packed !(WITH/FROM))', asLabel],
  ['&<(start word*) {ATTACKS/DEFENDS} &(numbers word* !(again) role ;? numbers)', asLabel],
  [
    '&<(ATTACKER numbers ...) {DEFENDS} &(numbers) | &<(DEFENDER numbers ...) {ATTACKS} &(numbers)',
    (one, other) => asLabel(one + other),
  ],
];

/** From symbols to lists of numbers, such as `6,4f` for faces, `8a` for armies, `3d` for dice and `5,3r` for a route. */
export const PHRASES = [...ASIDES, ...LIMITS, ...DICE, ...COUNTS, ...LISTS, ...LABELS];

function dice(count: string, face: string): string {
  return `#${face[0]} `.repeat(Number(count));
}

function inARow(count: string, each: string): string {
  return Array(Number(count)).fill(each).join(' THEN ');
}

function added(one: string, other: string, unit: string): string {
  const areFaces = !unit && [one, other].map(Number).every(isFace);
  return areFaces ? `${one} ${other}` : `${Number(one) + Number(other)} ARMY`;
}

function worthOf(pieces: string): number {
  return [...pieces.matchAll(/(A|\d+) ([a-z]+)/g)].reduce(
    (sum, [, count, piece = '']) => sum + (count === 'A' ? 1 : Number(count)) * (WORTH[piece] ?? 0),
    0,
  );
}

/** Only pairs that are in order can be those of one roll. */
function pairByPair(first: string, middle: string, last: string): string {
  const [against = '', second = '', more] = joined(middle).split(',');
  return !more && first >= second && against >= last
    ? `${first},${second} VS ${against},${last}`
    : `${first} VS ${middle} VS ${last}`;
}

function joined(numbers: string): string {
  return numbers.match(/\d+/g)?.join(',') ?? '';
}

function asLabel(verb: string): string {
  return verb.replace(/S$/, 'ER');
}
