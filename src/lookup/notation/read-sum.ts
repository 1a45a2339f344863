import type { RulingId } from '../../rulebook/rulebook.js';
import { TERRITORIES } from '../../rules/map.js';
import { allOf, has, isAccountedFor, numbersOf, rewritten, type Symbols } from './pattern.js';
import { readHand, readSet } from './read-cards.js';
import { readHoldings } from './read-holdings.js';
import { FIGHTING, NOTHING, type Sum } from './sum.js';
import { placeSymbol } from './symbols.js';

/** The reader of each ruling's tool. Of two that both understand a text, the first answers. */
export const SUMS: readonly (readonly [RulingId, (symbols: Symbols) => Sum])[] = [
  ['reinforcements', readHoldings],
  ['set-values', readSet],
  ['card-sets', readHand],
  ['starting-armies', readPlayers],
  ['borders', readPlaces],
  ['armies-needed', readTargets],
];

/** "Starting armies for four." */
function readPlayers(typed: Symbols): Sum {
  const symbols = rewritten(typed, [
    [
      '(@me AND/PLUS/WITH @me? | VS | @me HAS &(n FRIEND)) {n} FRIEND/PLAYER',
      (others) => `${Number(others) + 1} PLAYER`,
    ],
    ['1 VS/FOR 1 | start @me AND other &(,/; HOWMANY)', '2 PLAYER'],
    ['&<(START word* FOR/WITH) {n} end', '$1 PLAYER'],
  ]);
  const [players, another] = numbersOf(symbols, 'n PLAYER');
  if (players === undefined || another !== undefined) return NOTHING;
  const asks = has(symbols, 'ARMY/infantry') || (has(symbols, 'START') && has(symbols, 'HOWMANY'));
  const foreign = `${FIGHTING}/TERRITORY/CARD/SET/TURN/LEFT/FRIEND/other/cavalry/artillery`;
  return { given: { players }, isUnderstood: asks && isAccountedFor(symbols, 'n PLAYER', foreign) };
}

/** "Can Brazil attack North Africa?" and "what borders Peru". */
function readPlaces(typed: Symbols): Sum {
  const symbols = rewritten(typed, [
    ['@me HAS place &(... place ... place) | place other &(,) | LOST/NOT place', ';'], // a third place
    ['other NO | WITH n ARMY | &<(MOVE) n ARMY? | TURN n', ''],
  ]);
  const places = [...new Set(allOf(symbols, 'place'))].flatMap((symbol) =>
    TERRITORIES.filter((it) => placeSymbol(it) === symbol),
  );
  if (places.length === 0 || places.length > 2) return NOTHING;
  const isBorder = has(symbols, 'BORDER');
  const asks =
    places.length === 2
      ? isBorder || (has(symbols, 'CAN') && has(symbols, 'ATTACKS/DOWN'))
      : isBorder && !has(symbols, '@they/AND');
  // A move may go further than a border.
  const taken = `NOT &(BORDER) | OR${isBorder ? '/MOVE' : ''}`;
  const foreign = 'MOVE/THEN/HOWMANY/DICE/ROLLED/TURN/CARD/START/land/card';
  return { given: { places }, isUnderstood: asks && isAccountedFor(symbols, taken, foreign) };
}

/** "How many armies do I need to take 3, 2 and 1?" */
function readTargets(typed: Symbols): Sum {
  // The tool plans for this chance.
  const symbols = typed.replace(' ?80%', '');
  const [list = ''] = allOf(
    symbols,
    'ATTACKS/VS/BEATS/FOR (A/who/TERRITORY/WITH/ARMY)* {(n (ARMY/,/AND/THEN)*)+}',
  );
  const defenders = numbersOf(` ${list} `, 'n');
  if (defenders.length === 0 || defenders.length < numbersOf(symbols, 'n').length) return NOTHING;
  const asks =
    has(symbols, 'NEED | HOWMANY ARMY? TO/ATTACKS/BEATS') &&
    !has(symbols, 'n TERRITORY | n ARMY n | @me n');
  const foreign = 'DICE/ROLLED/DEFENDS/ATTACKED/ATTACKER/CARD/SET/MOVE/LEFT/PLAYER/START/TURN';
  return { given: { defenders }, isUnderstood: asks && isAccountedFor(symbols, 'n', foreign) };
}
