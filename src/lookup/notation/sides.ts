import { opponentOf, type Side } from '../../rules/side.js';
import { clausesOf, linkOf, type Run, type TwoRuns } from './runs.js';
import { followsPause, hasCue, hasKind, isQuantity, namesSide, type Token } from './token.js';

/** Whose the first of two runs is, and what says so, from the surest evidence down. */
export interface Attribution {
  readonly first: Side;
  readonly by: 'labels' | 'hint' | 'players' | 'position';
}

type Roles = ReadonlyMap<string, Side>;

const DICE_COLORS: Roles = new Map([
  ['red', 'attacker'],
  ['white', 'defender'],
  ['blue', 'defender'],
  ['black', 'defender'],
]);

const PASSIVE_HELPER = /^(was|were|am|im|is|being|been|got|get|getting)$/;
const TAKES_A_TARGET = /^(attack|invad|assault|hit|tak|beat|conquer)/;

export function attribute(runs: TwoRuns, tokens: readonly Token[]): Attribution {
  if (isTargetThenForce(runs)) return { first: 'defender', by: 'hint' };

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

/** Any word that the grammar does not know may be a player's name. */
export function hasOwner(run: Run): boolean {
  return hasLabel(run) || hasKind(run.lead.slice(-3), 'unknown');
}

function hasLabel({ lead, tail }: Run): boolean {
  return [...lead, ...tail].some(namesSide);
}

/** "Attacking 7 with 10", "can I take 5 with 12". */
function isTargetThenForce(runs: TwoRuns): boolean {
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

/** Who is said to attack or defend: "I'm defending", "Mira attacks Tomas". */
function rolesIn(tokens: readonly Token[]): Roles {
  const roles = new Map<string, Side>();
  const assign = (who: string | undefined, side: Side | undefined) => {
    if (who && side && !roles.has(who)) roles.set(who, side);
  };
  const clauses = clausesOf(tokens);
  for (const [index, clause] of clauses.entries()) {
    const side = roleOfSubject(clause);
    if (!side) continue;
    const at = clause.findIndex(({ kind }) => kind === 'role');
    const [before, role, object] = [clause.slice(0, at), clause[at], clause[at + 1]];
    const subject =
      before.find(({ kind }) => kind === 'player') ??
      before.findLast(({ kind }) => kind === 'unknown') ??
      subjectAfter(clause, clauses[index + 1]);
    assign(subject && nameOf(subject), side);
    const isTransitive = role?.kind === 'role' && role.side === 'attacker' && role.form === 'verb';
    if (isTransitive && (object?.kind === 'unknown' || object?.text === 'me')) {
      assign(nameOf(object), 'defender');
    }
  }
  const [speaker, opponent] = [roles.get('speaker'), roles.get('opponent')];
  assign('opponent', speaker && opponentOf(speaker));
  assign('speaker', opponent && opponentOf(opponent));
  return roles;
}

/** The "I" of "on defense I rolled 5 4". */
function subjectAfter(clause: readonly Token[], [next]: readonly Token[] = []): Token | undefined {
  const isIntroduction = clause.every((token) => !isQuantity(token)) && !hasKind(clause, 'versus');
  return isIntroduction && next?.kind === 'player' && !followsPause(next) ? next : undefined;
}

/** The nearest clause that names a side or a player decides. */
function sideOf({ lead, tail }: Run, roles: Roles): Side | undefined {
  const trailing = roleOfSubject(tail);
  if (trailing && !hasKind(lead, 'role')) return trailing;
  let isOpposed = false;
  for (const clause of clausesOf(lead).reverse()) {
    const side =
      clause.findLast((token) => token.kind === 'role')?.side ?? sideAmong(clause, roles);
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

/** The subject of "I was attacked" defends. */
function roleOfSubject(clause: readonly Token[]): Side | undefined {
  const at = clause.findIndex(({ kind }) => kind === 'role');
  const role = clause[at];
  if (role?.kind !== 'role') return undefined;
  const [previous = '', next] = [clause[at - 1]?.text, clause[at + 1]?.text];
  const isPassive = role.text.endsWith('ed') && (PASSIVE_HELPER.test(previous) || next === 'by');
  return isPassive || previous === 'under' ? opponentOf(role.side) : role.side;
}

function nameOf(token: Token): string {
  return token.kind === 'player' ? token.who : token.text.replace(/s$/, '');
}

function isWith(token: Token | undefined): boolean {
  return token?.text === 'with' || token?.text === 'using';
}
