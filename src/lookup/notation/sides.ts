import { opponentOf, type Side } from '../../rules/side.js';
import { nameOf, roleOfSubject, rolesIn, type Roles } from './roles.js';
import { clausesOf, linkOf, type NumberList, type TwoLists } from './runs.js';
import { hasCue, hasKind, isPossessive, namesSide, type Token } from './token.js';

/** Whose the first of two runs is, and what says so, from the surest evidence down. */
interface Attribution {
  readonly first: Side;
  readonly by: 'labels' | 'hint' | 'players' | 'position';
}

const DICE_COLORS: Roles = new Map([
  ['red', 'attacker'],
  ['white', 'defender'],
  ['blue', 'defender'],
  ['black', 'defender'],
]);

const TAKES_A_TARGET = /^(attack|invad|assault|hit|tak|beat|conquer)/;

export function attributionOf(given: TwoLists, tokens: readonly Token[]): Attribution {
  const runs = withoutArmyTalk(given);
  if (isTargetThenForce(runs)) return { first: 'defender', by: 'hint' };
  if (isForceThenTarget(runs)) return { first: 'attacker', by: 'labels' };

  const roles = rolesIn(tokens);
  const [one, other] = runs.map((run) => sideOf(run, roles));
  const first = one ?? (other && opponentOf(other));
  if (first) {
    const isBeyondDoubt = one && other ? one !== other : first === 'attacker';
    return { first, by: isBeyondDoubt ? 'labels' : 'hint' };
  }

  const [color, otherColor] = runs.map(({ lead, tail }) =>
    sideAmong([...lead, ...tail], DICE_COLORS),
  );
  if (color !== otherColor) {
    return { first: color ?? opponentOf(otherColor ?? 'defender'), by: 'players' };
  }
  const namesPlayers = runs.some(hasLabel) || runs.every(hasOwner);
  return { first: 'attacker', by: namesPlayers ? 'players' : 'position' };
}

export function sideOfLoneRun({ lead, numbers }: NumberList, tokens: readonly Token[]): Side {
  // A label after the numbers is more likely the other side's, still being typed.
  const side = sideOf({ lead, numbers, tail: [] }, rolesIn(tokens));
  return side ?? sideAmong(lead, DICE_COLORS) ?? 'attacker';
}

/** The "defender has 1 army" before or after "6 5 vs 4 3" does not say who rolled which. */
function withoutArmyTalk([one, other]: TwoLists): TwoLists {
  if (other.lead.some(namesSide) || !hasKind(other.lead, 'versus')) return [one, other];
  const countsArmies = (token?: Token) => token?.kind === 'count' && token.unit === 'armies';
  const standsApart = countsArmies(one.lead.at(-1)) && hasCue(one.lead, 'owned');
  const isAfterthought = hasCue(other.tail, 'owned') || other.tail.some(countsArmies);
  return [
    standsApart ? { ...one, lead: [] } : one,
    isAfterthought ? { ...other, tail: [] } : other,
  ];
}

/** Any word that the grammar does not know may be a player's name. */
export function hasOwner(run: NumberList): boolean {
  return hasLabel(run) || hasKind(run.lead.slice(-3), 'unknown');
}

function hasLabel({ lead, tail }: NumberList): boolean {
  return [...lead, ...tail].some(namesSide);
}

/** "Attacking 7 with 10", "can I take 5 with 12". */
function isTargetThenForce(runs: TwoLists): boolean {
  const [{ lead }] = runs;
  const link = linkOf(runs);
  const verb = lead.findLastIndex(({ text }) => TAKES_A_TARGET.test(text) && !text.endsWith('er'));
  const takesTarget = verb >= 0 && !isWith(lead[verb + 1]) && !hasCue(lead.slice(verb), 'rolled');
  const opensOtherSide = link.some(
    (token) =>
      token.kind === 'versus' ||
      token.kind === 'and' ||
      (token.kind === 'role' && token.form !== 'plural'),
  );
  return takesTarget && link.some(isWith) && !opensOtherSide;
}

/** "He has 5 armies and attacks my 3". */
function isForceThenTarget([one, other]: TwoLists): boolean {
  const link = linkOf([one, other]);
  const at = link.findLastIndex((token) => token.kind === 'role');
  const [verb, ...rest] = link.slice(at);
  const attacks = verb?.kind === 'role' && verb.side === 'attacker' && verb.form === 'verb';
  if (!attacks || other.numbers.length > 1 || roleOfSubject(link) !== 'attacker') return false;
  if (rest.length === 0) {
    return hasCue(one.lead, 'owned') && verb.text !== 'attack' && link[at - 1]?.kind === 'and';
  }
  return rest.every((token) => isPossessive(token) || token.kind === 'article');
}

/** The nearest clause that names a side or a player decides. */
function sideOf({ lead, tail }: NumberList, roles: Roles): Side | undefined {
  const trailing = roleOfSubject(tail);
  if (trailing && !hasKind(lead, 'role')) return trailing;
  let isOpposed = false;
  for (const [distance, clause] of clausesOf(lead).reverse().entries()) {
    // "I was attacked with 6 3" gives the attack dice, and "I was attacked and rolled 6 3" mine.
    const isSubjectsOwn = distance > 0 && hasCue(lead.slice(-2), 'rolled') && !isOpposed;
    const role = clause.findLast((token) => token.kind === 'role');
    const side = (isSubjectsOwn ? roleOfSubject(clause) : role?.side) ?? sideAmong(clause, roles);
    // "Defending against 6 4 1" names the side that did not roll them.
    if (side) return isOpposed ? opponentOf(side) : side;
    if (clause.some(namesSide)) break;
    isOpposed ||= hasKind(clause, 'versus');
  }
  return sideAmong(tail, roles);
}

function sideAmong(tokens: readonly Token[], roles: Roles): Side | undefined {
  return tokens.map((token) => roles.get(nameOf(token))).find((side) => side !== undefined);
}

function isWith(token: Token | undefined): boolean {
  return token?.text === 'with' || token?.text === 'using';
}
