import { opponentOf, type Side } from '../../rules/side.js';
import { clausesOf } from './runs.js';
import { followsPause, hasKind, isQuantity, type Token } from './token.js';

/** The side of each player, by `nameOf`. */
export type Roles = ReadonlyMap<string, Side>;

const PASSIVE_HELPER = /^(was|were|am|im|is|being|been|got|get|getting)$/;

/** Who is said to attack or defend: "I'm defending", "Mira attacks Tomas". */
export function rolesIn(tokens: readonly Token[]): Roles {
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
      subjectBefore(clause, clauses[index - 1]) ??
      subjectAfter(clause, clauses[index + 1]);
    assign(subject && nameOf(subject), side);
    const isTransitive = role?.kind === 'role' && role.side === 'attacker' && role.form === 'verb';
    if (isTransitive && (object?.kind === 'unknown' || /^(me|my)$/.test(object?.text ?? ''))) {
      assign(object && nameOf(object), 'defender');
    }
    const agent = object?.text === 'by' ? clause[at + 2] : undefined;
    if (agent?.kind === 'unknown' || agent?.kind === 'player') {
      assign(nameOf(agent), opponentOf(side));
    }
  }
  return withOpponents(roles);
}

/** Knowing the side of "I" tells that of "he", and the other way around. */
export function withOpponents(roles: Roles): Roles {
  const [speaker, opponent] = [roles.get('speaker'), roles.get('opponent')];
  if (speaker && !opponent) return new Map(roles).set('opponent', opponentOf(speaker));
  return opponent && !speaker ? new Map(roles).set('speaker', opponentOf(opponent)) : roles;
}

/** The "he" of "he has 5 armies and attacks". */
function subjectBefore(
  [first, second]: readonly Token[],
  [previous]: readonly Token[] = [],
): Token | undefined {
  const continues = first?.kind === 'and' && second?.kind === 'role' && /(s|ed)$/.test(second.text);
  return continues && previous?.kind === 'player' ? previous : undefined;
}

/** The "I" of "on defense I rolled 5 4". */
function subjectAfter(clause: readonly Token[], [next]: readonly Token[] = []): Token | undefined {
  const isIntroduction = clause.every((token) => !isQuantity(token)) && !hasKind(clause, 'versus');
  return isIntroduction && next?.kind === 'player' && !followsPause(next) ? next : undefined;
}

/** The subject of "I was attacked" defends. */
export function roleOfSubject(clause: readonly Token[]): Side | undefined {
  const at = clause.findIndex(({ kind }) => kind === 'role');
  const role = clause[at];
  if (role?.kind !== 'role') return undefined;
  const [previous = '', next] = [clause[at - 1]?.text, clause[at + 1]?.text];
  const isPassive = role.text.endsWith('ed') && (PASSIVE_HELPER.test(previous) || next === 'by');
  return isPassive || previous === 'under' ? opponentOf(role.side) : role.side;
}

export function nameOf(token: Token): string {
  return token.kind === 'player' ? token.who : token.text.replace(/s$/, '');
}
