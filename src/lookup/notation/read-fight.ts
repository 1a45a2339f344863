import { isFace } from '../../rules/die.js';
import { type BySide, bySide, type Side, SIDES } from '../../rules/side.js';
import type { Variant } from '../../rules/variant.js';
import { type FightReading, publicReading } from '../reading.js';
import { facesOf, kindsOf, type Numbers, numbersIn } from './numbers.js';
import { allOf, has, isAccountedFor, rewritten, type Symbols } from './pattern.js';
import { PHRASES } from './phrases.js';
import { sidesIn } from './sides.js';

/** A roll, a battle, a route or a count of dice. */
export interface Fight {
  /** Likeliest first. There is one alone only where the text can mean nothing else. */
  readonly readings: readonly FightReading[];
  /** Whether every word and number has its place. */
  readonly isUnderstood: boolean;
  /** Whether any word sets one side against the other. */
  readonly isOpposed: boolean;
  /** Whether such a word stands right between the two lists, as in "10 attacking his 7". */
  readonly isMatchup?: boolean;
  /** One side's dice, while the other's are still to be typed. */
  readonly half?: { readonly side: Side; readonly faces: readonly number[] };
}

/** What `sides.ts` reads, and would otherwise be left over. */
const OF_SIDES = 'NOT A? role | who TURN | &<(TURN/role ,?) NOT who | KEEP &(ATTACKS) | nth';
const OTHER_TOPICS =
  'SET/TRADE/TRADED/CARD/PLAYER/CONTINENT/BORDER/FRIEND/MOVE/TURN/EACH/LOSES/NEXT/MIXED/card';
/** Turns of phrase that the rules would read the wrong way round, or whose number counts something else. */
const MISREAD = `start (!(role) any)* L0 VS L1 (!(,/;) any)* ATTACKS/ATTACKER !(HAS)
  | ATTACKS party L0 VS/TO L1 | side ATTACKS FROM | GOT/ROLLED who role | side party GOT/ROLLED (,/; | end)
  | side A/TERRITORY`;

/** What each kind of reading has no use for. */
const UNUSED = {
  roll: 'limit/ODDS/NEED/START | ARMY side | side ARMY',
  dice: 'limit/count/CAN/HOWMANY/LOST/LAST | L0 ROLLED/GOT L1',
  battle:
    'count/ROLLED/DICE/AFTER/nth/LOST/HOWMANY | NEED !(ATTACKS) | START !(WITH) | limit ... limit',
  route: 'count/ROLLED/DICE/AFTER/nth/limit | NEED !(ATTACKS) | START !(WITH)',
};

/** Phrases become lists of numbers, the words around them say whose each is, and then what they count. */
export function readFight(typed: Symbols, variant: Variant): Fight {
  const { symbols, lists, counts } = numbersIn(rewritten(typed, PHRASES));
  const sides = sidesIn(symbols);
  const isOpposed = has(symbols, 'VS/BEATS/role');
  const [first, second, third] = lists;
  if (!first || !second) {
    const half = first && halfOf(first, sides?.get('L0'), symbols);
    return { readings: [], isUnderstood: false, isOpposed, ...(half && { half }) };
  }

  const isRead =
    sides !== null && isAccountedFor(symbols, OF_SIDES, `${OTHER_TOPICS} | ${MISREAD}`);
  const said = sides?.get('L0');
  const leaders = said ? [said] : leadersOf([first, second], symbols, variant);
  // In a story, a word that was not understood may turn the sides.
  const possible = new Set([...leaders, ...(!isRead && has(symbols, 'who') ? SIDES : [])]);
  const ways = [...possible].map((leader) => {
    const sided = bySide((side) => (side === leader ? first : second));
    const owners = sidesIn(`${symbols}; ${leader.toUpperCase()} L0 `);
    const beside = bySide((side) => counts.filter(({ name }) => owners?.get(name) === side));
    // More armies than any roll needs change nothing, whoever has them.
    const isPlaced = counts.every(
      (it) => owners?.has(it.name) || (it.unit === 'armies' && Number(it.values) > 3),
    );
    const readings = kindsOf(sided, symbols, variant).map((kind) =>
      readingOf(kind, sided, beside, symbols),
    );
    return { readings, isPlaced };
  });

  // The likeliest kind comes first, whichever side attacked.
  const ranked = [0, 1, 2].flatMap((at) => ways.flatMap(({ readings }) => readings[at] ?? []));
  const readings = [
    ...new Map(ranked.map((it) => [JSON.stringify(publicReading(it)), it])).values(),
  ];
  const isWhole =
    !has(symbols, UNUSED[readings[0]?.kind ?? 'roll']) &&
    !readings.some((it) => isMiscounted(it, symbols, variant)) &&
    areSetAgainst([first, second], symbols);
  return {
    readings,
    isUnderstood: isRead && isWhole && !third && ways.every((it) => it.isPlaced),
    isOpposed,
    isMatchup: has(symbols, 'L0 VS/BEATS/role who? L1 | role L0 WITH L1'),
  };
}

/** Any question may hold two numbers. They are a fight only if the words make them one. */
function areSetAgainst(lists: readonly Numbers[], symbols: Symbols): boolean {
  if (lists.some((it) => it.values.length > 1 || (facesOf(it).length > 2 && !it.unit))) return true;
  const units = lists.map(({ unit }) => unit);
  if (
    units.includes('dice') &&
    (units.includes('armies') || lists.some((it) => Number(it.values) > 4))
  ) {
    return false;
  }
  if (has(symbols, 'HOWMANY | CAN ... ROLLED')) return false;
  const OWNED = 'party/role (ROLLED/GOT/HAS/WITH/DICE/FOR/AND/count/role/party)*';
  return has(
    symbols,
    `L0 (!(,/;/AND/BUT) any)* VS/BEATS/ATTACKS/ATTACKED/DEFENDS (!(,/;/AND/BUT/ODDS) any)* L1 | role ... L0 (FOR place)? WITH/FROM ... L1
    | ${OWNED} L0 ... ${OWNED} L1 | L0 FOR? party ,? L1 FOR? party | ATTACKED/VS L0 ... L1`,
  );
}

/** The sides that the first list may be on, where no role is named. */
function leadersOf(lists: readonly [Numbers, Numbers], symbols: Symbols, variant: Variant): Side[] {
  const hasColors = has(symbols, 'RED') && has(symbols, 'PALE') && !has(symbols, 'role');
  const byColor = hasColors && sidesIn(`${symbols}; ATTACKER RED `)?.get('L0');
  if (byColor) return [byColor];

  // In plain notation the attacker comes first, and so they do in "my 10 against his 7".
  const isRoll =
    lists.some(({ values }) => values.length > 1) &&
    lists.every(({ values }) => values.every(isFace));
  const isStory = has(
    symbols,
    `!(&<(side FOR) place) party/role !(HAS count) | L0 WITH/FROM L1${isRoll ? ' | BEATS' : ''}`,
  );
  const isMine = has(symbols, 'start (!(who) any)* (@me HAS? L0 | L0 @me) (!(who) any)* VS/BEATS');
  if (!isStory || (isMine && !isRoll && !has(symbols, 'ROLLED/GOT/role'))) return ['attacker'];

  // Only an attacker has so many dice, and only a defender a route.
  const [first, second] = lists.map(({ values, unit }) => {
    const dice = unit === 'dice' ? Number(values) : isRoll ? values.length : 0;
    return Number(dice > variant.mostDice.defender) - Number(unit === 'route' && !isRoll);
  });
  return first === second ? [...SIDES] : [Number(first) > Number(second) ? 'attacker' : 'defender'];
}

function readingOf(
  kind: FightReading['kind'],
  lists: BySide<Numbers>,
  beside: BySide<readonly Numbers[]>,
  symbols: Symbols,
): FightReading {
  const firsts = bySide((side) => lists[side].values[0] ?? 0);
  if (kind === 'dice') return { kind, ...firsts };
  if (kind === 'route') {
    return { kind, attacker: firsts.attacker, defenders: lists.defender.values };
  }
  if (kind === 'battle') {
    const [limit, count] = allOf(symbols, 'limit')[0]?.split(':') ?? [];
    const stopAt = limit === 'stop' ? Number(count) : Math.max(1, firsts.attacker - Number(count));
    return { kind, ...firsts, ...(limit && { stopAt }) };
  }

  const faces = bySide((side) => facesOf(lists[side]));
  const announced = SIDES.flatMap((side) =>
    beside[side]
      .filter(({ unit, values }) => unit === 'dice' && Number(values) !== faces[side].length)
      .map(({ values }) => [side, Number(values)] as const),
  );
  const armies = bySide((side) => {
    const held = beside[side].find(({ unit }) => unit === 'armies');
    if (!held) return null;
    // To "attack with 3 armies" is to roll three dice, from a territory with more.
    const isSent = side === 'attacker' && has(symbols, `WITH ${held.name} | ${held.name} ATTACKS`);
    return isSent && Number(held.values) === faces[side].length ? null : Number(held.values);
  });
  return {
    kind,
    ...faces,
    armies,
    ...(announced.length > 0 && { announced: Object.fromEntries(announced) }),
  };
}

/** Other dice than were announced, or too many: in a story, that is likelier our misreading than their foul. */
function isMiscounted(reading: FightReading, symbols: Symbols, { mostDice }: Variant): boolean {
  if (reading.kind !== 'roll') return false;
  const isStory = has(symbols, 'who/other/place') && !has(symbols, 'count');
  return (
    'announced' in reading ||
    SIDES.some((side) => reading[side].length > (isStory ? mostDice[side] : 4))
  );
}

function halfOf(list: Numbers, side: Side = 'attacker', symbols: Symbols): Fight['half'] {
  // Its last word may be still being typed.
  const typed = symbols.replace(/ \?(ve?|de\w*) $/, ' ');
  if (has(typed, '!(who/L0/role/ROLLED/GOT/VS/WHOWINS/AND/,/;) any')) return undefined;
  const faces = facesOf(list);
  const areFaces = faces.every(isFace) && list.unit !== 'armies' && list.unit !== 'dice';
  if (has(symbols, 'L0 VS')) return { side, faces: areFaces ? faces : [] };
  // "Double sixes" alone asks about doubles.
  const isThrow = new Set(faces).size > 1 || (has(symbols, 'start L0 end') && !list.unit);
  return areFaces && isThrow ? { side, faces } : undefined;
}
