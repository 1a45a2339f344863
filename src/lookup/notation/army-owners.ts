import { SIDES, opponentOf, type BySide, type Side } from '../../rules/side.js';
import { nameOf, roleOfSubject, rolesIn, withOpponents, type Roles } from './roles.js';
import { clausesOf, type NumberList } from './runs.js';
import { followsPause, hasCue, hasKind, isQuantity, namesSide, type Token } from './token.js';

/** A text, and the throws found in it. */
export interface ReadRoll {
  readonly throws: BySide<NumberList>;
  readonly tokens: readonly Token[];
}

const TAKES_A_TARGET = /^(attacks|attacking|attacked|invades|hits)$/;
const MOVES_ARMIES = /^(los[et]|mov|remov)/;

/** The side that words give a count to: "he has 5", "attacks 3 armies", "2 defenders". */
export function sideNamedFor(count: Token, read: ReadRoll): Side | undefined {
  const { tokens } = read;
  const lead = leadOf(count, tokens);
  if (lead.some(({ text }) => MOVES_ARMIES.test(text))) return undefined;

  const verb = lead.findLast(({ kind }) => kind !== 'article');
  if (TAKES_A_TARGET.test(verb?.text ?? '') && count.gap === ' ') return 'defender';

  const after = tokens.slice(tokens.indexOf(count) + 1);
  const [next] = after;
  const isLabeledAfter = next?.kind === 'role' && next.form !== 'noun' && next.gap === ' ';
  if (isLabeledAfter && !hasKind(lead, 'role')) return roleOfSubject(after);
  return sideOfLastOwner(lead, playersIn(read));
}

/** The throw that a count with no owner leads into or, as in "6 5 (3 armies) vs 4", trails. */
export function sideBeside(count: Token, { throws, tokens }: ReadRoll): Side | undefined {
  const lead = leadOf(count, tokens);
  if (count.kind !== 'count' || lead.some(isOwner)) return undefined;

  const at = tokens.indexOf(count);
  const after = tokens.slice(at + 1);
  const ahead = after.findIndex(isQuantity);
  const [trailed, led] = [tokens[at - lead.length - 1], after[ahead]].map((token) =>
    SIDES.find((side) => throws[side].numbers.some(({ place }) => place === token?.place)),
  );
  const isAttached =
    lead.every(({ text }) => text === 'with' || text === 'from') &&
    ![...lead, count].some(followsPause);
  if (!trailed || !isAttached) return hasKind(after.slice(0, ahead), 'versus') ? undefined : led;

  // One count after both throws, as in "6 5 vs 4 3 with 2 armies", may be either side's.
  const isOnlyCount = tokens.filter(({ kind }) => kind === 'count').length === 1;
  return led || !isOnlyCount || throws[trailed].lead.some(namesSide) ? trailed : undefined;
}

/** The words since the quantity before. */
function leadOf(count: Token, tokens: readonly Token[]): readonly Token[] {
  const before = tokens.slice(0, tokens.indexOf(count));
  return before.slice(before.findLastIndex(isQuantity) + 1);
}

function sideOfLastOwner(lead: readonly Token[], players: Roles): Side | undefined {
  // "I was attacked by 6 armies" and "he attacked me with 6" count those who do it.
  const countsAgents = /^(with|by)$/.test(lead.at(-1)?.text ?? '');
  let isOpposed = false;
  for (const clause of clausesOf(lead).reverse()) {
    const owner = clause.findLast((it) => namesSide(it) || players.has(nameOf(it)));
    if (owner) {
      const agents = countsAgents ? clause.findLast((it) => it.kind === 'role')?.side : undefined;
      const side =
        agents ?? (owner.kind === 'role' ? roleOfSubject(clause) : players.get(nameOf(owner)));
      return side && isOpposed ? opponentOf(side) : side;
    }
    if (clause.some(isOwner)) return undefined;
    isOpposed ||= hasKind(clause, 'versus');
  }
  return undefined;
}

/** The side of each player, from what they are said to do or to have rolled. */
function playersIn({ throws, tokens }: ReadRoll): Roles {
  const rollers = SIDES.flatMap((side) => {
    const { lead, numbers } = throws[side];
    const standsApart = numbers.slice(0, 1).some(followsPause) && !hasCue(lead, 'rolled');
    const clause = clausesOf(lead).findLast((words) => words.some(isOwner));
    const subject = clause?.find(isOwner);
    return subject && subject.kind !== 'role' && !standsApart
      ? [[nameOf(subject), side] as const]
      : [];
  });
  return withOpponents(new Map([...rolesIn(tokens), ...rollers]));
}

/** A word that the grammar does not know is a name if it stands like the "Mia" of "Mia has". */
function isOwner(token: Token, at: number, tokens: readonly Token[]): boolean {
  const [previous = '', next = 'cue'] = [tokens[at - 1]?.kind, tokens[at + 1]?.kind];
  const isName =
    ['cue', 'count', 'role'].includes(next) && !['filler', 'player'].includes(previous);
  return namesSide(token) || (token.kind === 'unknown' && isName);
}
