import { opponentOf, type Side } from '../../rules/side.js';
import { wordsOf } from '../spelling.js';
import { allOf, has, rewritten, type Rule, type Symbols } from './pattern.js';

/** Two things that are on the same side, or on opposite ones. */
type Link = readonly [string, string, isSame: boolean];

const CLAUSES: readonly Rule[] = [
  ['NOT A? ATTACKS/ATTACKER | LOST &(place)', 'DEFENDS'],
  ['NOT A? DEFENDS/DEFENDER', 'ATTACKS'],
  ['NOT who', ''], // her turn, not mine
  ['{who} TURN', '$1 ATTACKER ;'],
  ['FOR/TO/A ATTACKS', 'FOR ATTACKER'],
  ['FOR/TO/A DEFENDS', 'FOR DEFENDER'],
  // Somebody who does something begins a clause.
  ['!<(FOR/who/place) {party ROLLED/GOT/HAS | who ATTACKS/DEFENDS/ATTACKED}', '; $1'],
  ['&<(side) (AND/,/THEN/;)+ NEED? &(ATTACKS side)', ''], // I have 20, attacking 8
  [',/AND/BUT/THEN/AFTER', ';'],
];

const is = (symbol: string, pattern: string) => has(` ${symbol} `, pattern);

/**
 * Who is on which side, as far as the words say. `null` where they contradict each other, or name
 * a role and nobody who has it.
 */
export function sidesIn(symbols: Symbols): ReadonlyMap<string, Side> | null {
  const links = linksIn(rewritten(symbols, CLAUSES));
  if (!links) return null;
  const people = [...new Set(allOf(symbols, 'who'))];
  const names = people.filter((it) => !is(it, '@me/@he/@she/@they/@you'));
  // Of two names beside the speaker, either may be a place, or the speaker's own.
  const strangers = people.filter(
    (it) => it !== '@me' && (names.length < 2 || !names.includes(it)),
  );
  const opposed = [
    ['ATTACKER', 'DEFENDER'],
    ['L0', 'L1'],
    ...(people.includes('@me')
      ? strangers.map((it) => ['@me', it])
      : [['@he', '@she'], ...(names.length === 2 ? [names] : [])]),
  ];
  const all = [...links, ...opposed.map(([one = '', other = '']): Link => [one, other, false])];
  // Even where nobody is known to attack, both lists cannot be one player's.
  return spread(all, 'L0') && spread(all, 'ATTACKER');
}

/** Reads clause by clause. Each has its subject's side and the other side, and its words join one or the other. */
function linksIn(symbols: Symbols): Link[] | null {
  const links: Link[] = [];
  const clauses = symbols
    .split(';')
    .map(wordsOf)
    .filter(([first]) => first);
  let subject = 'nobody';
  let isCarriedOn = false;

  for (const [at, words] of clauses.entries()) {
    const clause = ` ${words.join(' ')} `;
    const [before, wasCarriedOn] = [subject, isCarriedOn];
    subject = `subject${at}`;
    links.push(...linksOfClause(words, subject));
    // "… and rolled 6 4" goes on about the same player.
    if (
      wasCarriedOn ||
      has(clause, 'start (!(party/side/count/role/VS/BEATS/TO) any)* ROLLED/GOT/HAS/WITH/FROM')
    ) {
      links.push([subject, before, true]);
    }
    // "Defending, I rolled 5" is about the speaker, who must also be the next subject.
    isCarriedOn = has(clause, 'role') && !has(clause, 'who/other/side/count | place role');
    if (isCarriedOn && !has(symbols, 'who')) return null;
    if (isCarriedOn) links.push([subject, '@me', true]);
  }
  return links;
}

function linksOfClause(words: readonly string[], subject: string): Link[] {
  const other = `not-${subject}`;
  const links: Link[] = [[subject, other, false]];
  let [here, home] = [subject, subject];
  const groups = new Map([subject, other].map((it) => [it, ' ']));
  const cross = () => (here = here === subject ? other : subject);

  for (const [at, word] of words.entries()) {
    const group = groups.get(here) ?? '';
    // With no pause between them, a second list or a new label is another clause.
    const isNewLabel =
      is(word, 'party') && has(group, 'party') && words[at - 1] !== 'FOR' && at < words.length - 1;
    if (has(group, 'side') && (is(word, 'side') || isNewLabel)) {
      return [...links, ...linksOfClause(words.slice(at), `after-${subject}`)];
    }

    if (is(word, 'party/side/count')) {
      links.push([here, word, true]);
      groups.set(here, `${group}${word} `);
    }
    if (word === 'ATTACKS') links.push([here, 'ATTACKER', true]);
    if (is(word, 'DEFENDS/ATTACKED')) links.push([here, 'DEFENDER', true]);
    if (is(word, 'ATTACKS/ATTACKED/VS/BEATS') || (word === 'TO' && has(group, 'side'))) cross();
    // In "I attack Peru with 6 5" the dice are mine, and in "I was attacked with 6 5" they are not.
    if (word === 'ATTACKED') home = here;
    if (is(word, 'ROLLED/GOT/HAS/WITH/FROM') && !has(groups.get(home) ?? '', 'side')) here = home;
  }
  return links;
}

/** The side of everything that is linked to `attacker`. `null` if something is on both. */
function spread(links: readonly Link[], attacker: string): Map<string, Side> | null {
  const sides = new Map<string, Side>([[attacker, 'attacker']]);
  for (const [known, side] of sides) {
    for (const [one, other, isSame] of links) {
      if (one !== known && other !== known) continue;
      const [next, its] = [one === known ? other : one, isSame ? side : opponentOf(side)];
      if ((sides.get(next) ?? its) !== its) return null;
      sides.set(next, its);
    }
  }
  return sides;
}
