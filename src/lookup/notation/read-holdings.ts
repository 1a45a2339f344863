import { ALL_CONTINENTS, type Continent, territoriesIn } from '../../rules/reinforcements.js';
import { has, isAccountedFor, numbersOf, rewritten, type Rule, type Symbols } from './pattern.js';
import { nthWorth, readSet } from './read-cards.js';
import { FIGHTING, NOTHING, type Sum } from './sum.js';
import { placeSymbol } from './symbols.js';

const HELD = '{n} BESIDES? TERRITORY | start TERRITORY :? {n}';
const SOME = '(place (AND place)? | n TERRITORY?)';
/** "Most of Africa and Australia" may be most of both, so it is left, and not understood. */
const ALONE = '!(AND/,? land)';

/** They leave only what the one who asks holds whole. */
const HOLDINGS: readonly Rule[] = [
  ['AMERICAS', '%North_America AND %South_America'],
  [
    `ALL CONTINENT BUT/EXCEPT {land} ${ALONE}`,
    (but) => ALL_CONTINENTS.map(placeSymbol).join(' ').replace(but, ''),
  ],
  ['(ALL n | n @they ALL) &(land)', 'ALL'], // all 4 of Australia
  [
    '{n} CONTINENT ,/:? {land (AND/,? land)*}',
    (count, all) => (continentsIn(all).length === Number(count) ? all : '?'),
  ],
  ['&<(HAS) {n} &(AND land)', '$1 TERRITORY'],
  ['&<(other HAS n TERRITORY ... @me HAS) {n} !(TERRITORY/ARMY/CARD)', '$1 TERRITORY'], // he has 20 territories, I have 12
  ['CARD/SET WORTH {n}', (value) => `${nthWorth(Number(value)) ?? '?'}th SET`],
  ['@me? HAS n ARMY/CARD | AND 1/2 CARD', ''],
  ['@me? NO/NOT HAS? (TRADE/CARD/SET/A/TO)* TRADE/CARD/SET', ';'], // not trading

  [
    'other HAS/GOT (n TERRITORY? | ALL? land) (AND/WITH ALL? land)* &(pause/AND? @me/HOWMANY | end)',
    ';',
  ], // he has Asia
  ['land (other | NO | NOT @me?) &(,/; | end)', ';'], // Africa is his
  [`other/@me? LOST/WANTS @me? land (NEXT | LAST TURN)? ${ALONE}`, ';'],
  ['HAS ALL? land BUT other/@me? LOST (LAST TURN)? &(,/;)', ';'],
  [`@me? NO/NOT/PART HAS/GOT? ALL? land/CONTINENT (OR land)* ${ALONE}`, ';'], // but not Australia
  [`land ,? (EXCEPT/NOT | BUT NOT?) ${SOME}`, ';'], // Asia except Japan
  [`(@me? NEED ${SOME} FOR | n TERRITORY? SHORT) land`, ';'],
  [
    '&<(TERRITORY ...) {n} @they? FOR {land}',
    (count, land) => (Number(count) < territoriesIn(continentsIn(land)) ? ';' : land),
  ], // 3 in Asia

  ['!<(land NEXT?) NEXT/@me? TURN (n !(TERRITORY))? | START/LEFT | face PLAYER !(HAS)', ''],
];

/** "14 territories and Australia", with any set that is traded on this turn. */
export function readHoldings(typed: Symbols): Sum {
  const symbols = rewritten(typed, HOLDINGS);
  const continents = continentsIn(symbols);
  const [count, another] = numbersOf(symbols, HELD);
  if (count === undefined || another !== undefined) return NOTHING;
  // "Africa and 9 other territories".
  const isBesides = has(symbols, 'BESIDES TERRITORY | TERRITORY BESIDES') && continents.length > 0;
  const territories = count + (isBesides ? territoriesIn(continents) : 0);

  const taken = `${HELD} | land | PLUS !(n TERRITORY !(BESIDES))${isBesides ? ' | BESIDES' : ''}`;
  const rest = rewritten(symbols, [[taken, ';']]);
  const foreign = `${FIGHTING}/other/place/LOST/NEED/BORDER/LAST/NEXT/AFTER/MOVE/FROM/WHOWINS/PLAYER/EACH/CAN/ODDS`;
  const trade = has(rest, 'SET/TRADE/TRADED/CARD/card')
    ? tradeIn(rest)
    : { given: {}, isUnderstood: isAccountedFor(rest, 'ARMY', foreign) };
  const asks = has(
    typed,
    'HOWMANY/ARMY/GOT/land/AMERICAS/CONTINENT/TRADE/SET | start (@me HAS)? n TERRITORY end',
  );
  if (!asks || !trade.isUnderstood || has(symbols, 'FOR land')) {
    return isBesides ? NOTHING : { given: { territories }, isUnderstood: false };
  }
  const given = { territories, ...(continents.length > 0 && { continents }), ...trade.given };
  return { given, isUnderstood: true };
}

function tradeIn(rest: Symbols): Sum {
  if (has(rest, 'other | nth SET TRADED | LAST TURN')) return NOTHING;
  const isNext = has(rest, 'TRADE') && has(rest, 'LAST | n SET HAS? TRADED');
  const trade = readSet(`${rest}${isNext ? '; NEXT ' : ''}WORTH `);
  return trade.given.isNextSet ? NOTHING : trade;
}

function continentsIn(symbols: Symbols): Continent[] {
  return ALL_CONTINENTS.filter((it) => symbols.includes(placeSymbol(it)));
}
