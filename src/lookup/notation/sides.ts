import { opponentOf, type Side } from '../../rules/side.js';
import { NOBODY, PLACES, PRONOUN_FOR } from './lexicon.js';
import { clausesOf, linkOf, type List, type TwoLists } from './lists.js';
import {
  followsPause,
  has,
  is,
  isA,
  isPossessive,
  isQuantity,
  isVerb,
  namesSide,
  says,
  type Token,
  type Tokens,
} from './tokens.js';

/** The side of each person, by `nameOf`. It is `null` for one who is said to be on both. */
export type Cast = ReadonlyMap<string, Side | null>;

/** Whose the first of two lists is, and what says so, from the surest evidence down. */
interface Attribution {
  readonly first: Side;
  readonly by: 'statement' | 'hint' | 'people' | 'position';
}

const DICE_COLORS: Cast = new Map([
  ['red', 'attacker'],
  ['white', 'defender'],
  ['blue', 'defender'],
  ['black', 'defender'],
]);

const PRONOUNS = ['speaker', 'he', 'she', 'they', 'opponent'];
const NOT = 'not never isnt wasnt didnt';
const BE = 'is was were am are im hes shes theyre youre being been isnt wasnt';

export const nameOf = (token: Token) =>
  token.kind === 'player' ? token.who : token.text.replace(/s$/, '');

export const isPerson = (token: Token) =>
  isA(token, 'player') ||
  (isA(token, 'unknown') && !NOBODY.has(token.text) && token.text !== 'one');

/** Who is said to attack or defend, wherever in the text it is said. */
export function castOf(tokens: Tokens): Cast {
  const cast = new Map<string, Side | null>();
  const assign = (who: string, side: Side) =>
    cast.set(who, cast.has(who) && cast.get(who) !== side ? null : side);
  const others = new Set<Side>();
  const clauses = clausesOf(tokens);
  for (const [index, clause] of clauses.entries()) {
    const roles = [...clause.entries()].flatMap(([at, it]) => (it.kind === 'role' ? at : []));
    for (const [nth, at] of roles.entries()) {
      const part = clause.slice((roles[nth - 1] ?? -1) + 1, roles[nth + 1]);
      const side = sideOfSubject(part, clause[at]);
      const { subjects, object } = partiesIn(
        part,
        clause[at],
        clauses[index - 1],
        clauses[index + 1],
      );
      if (!side) continue;
      const names = subjects.map(nameOf);
      for (const name of names) assign(name, side);
      if (object && !names.includes(nameOf(object))) assign(nameOf(object), opponentOf(side));
      // What "was attacked" may be a place, and mine.
      const isPassive = side !== sideOfSubject(clause.slice(at, at + 1));
      const people = subjects.filter(
        (it) => !isPassive || isA(it, 'player') || PRONOUN_FOR.has(nameOf(it)),
      );
      if (people.some((it) => isSomebodyElse(it, part))) others.add(side);
    }
  }

  // There are two sides, so if somebody else is on one, "I" am on the other.
  const [other, rival] = others;
  if (other && !rival && !cast.has('speaker')) cast.set('speaker', opponentOf(other));
  // After "my sister attacks", "she" is the sister.
  for (const [name, side] of new Map(cast)) {
    const pronoun = PRONOUN_FOR.get(name);
    if (side && pronoun) assign(pronoun, side);
  }
  return withOpponents(cast);
}

/** Knowing the side of "I" tells that of "he", and "he" tells that of "she". */
export function withOpponents(known: Cast): Cast {
  const cast = new Map(known);
  for (const one of PRONOUNS) {
    const side = known.get(one);
    for (const other of PRONOUNS) if (side && !cast.has(other)) cast.set(other, opponentOf(side));
  }
  return cast;
}

/** The subject of "I was attacked", "I am under attack" and "I am not attacking" defends. */
function sideOfSubject(
  words: Tokens,
  role: Token | undefined = words.find((it) => isA(it, 'role')),
): Side | undefined {
  if (role?.kind !== 'role') return undefined;
  const at = words.indexOf(role);
  const before = words.slice(Math.max(at - 3, 0), at).filter((it) => !is(it, 'just now also'));
  const hasHelper = is(before.at(-1), `${BE} got get gets getting`) || is(words[at + 1], 'by');
  const isPassive = (/(ed|hit)$/.test(role.text) && hasHelper) || is(before.at(-1), 'under');
  return isPassive !== says(before, NOT) ? opponentOf(role.side) : role.side;
}

/** Who plays the role that these words name, and against whom. */
function partiesIn(words: Tokens, role?: Token, previous: Tokens = [], next: Tokens = []) {
  const at = role ? words.indexOf(role) : 0;
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  const recent = before.slice(before.findLastIndex(isQuantity) + 1);
  // "Attacks me", "attacked by Bo", "defending Peru against my son".
  const takesObject = isVerb(role) && isA(role, 'role') && !/^(def|blo)/.test(role?.text ?? '');
  const agent = after.findIndex((it) =>
    is(it, takesObject && !is(before.at(-1), 'under') ? 'by' : 'by from'),
  );
  const isOpposed = isA(next[0], 'versus') && isVerb(role) && !after.some(isQuantity);
  const named = personOpening(after);
  const object =
    (agent >= 0 ? personOpening(after.slice(agent + 1)) : undefined) ??
    (takesObject ? named : undefined) ??
    (isOpposed ? personOpening(next.slice(1)) : undefined);

  // "I am the attacker" gives me a role, and "I stopped the attack" does not.
  if (is(before.at(-1), 'the a an') && before.length > 1) {
    const link = before.at(-2);
    if (!is(link, `${BE} not as on`) && !isA(link, 'and', 'player')) return { subjects: [] };
  }
  if (recent.some(isPerson)) return { subjects: subjectsIn(recent), object };
  // "The attacker is Bo", "attack: me".
  if (named && (!isVerb(role) || named.gap.includes(':'))) return { subjects: [named] };
  // "Bo got 6 5 attacking", "on defense I got 5 4", "Bo has 5 and attacks". A label has no subject.
  const describes = isVerb(role) || says(recent, `${BE} as on in`);
  const isAside = recent.some((it) => isA(it, 'unknown') && !is(it, NOT));
  if (!describes || isAside || isQuantity(after[0])) return { subjects: [], object };
  if (before.some(isQuantity)) return { subjects: subjectsIn(before), object };
  const [opener] = next;
  // "Attacks" has a subject of its own, even one that reads as another word, like "Will".
  const canIntroduce = !role?.text.endsWith('s') && !after.some(isQuantity);
  const isIntro = canIntroduce && opener?.kind === 'player' && !opener.gap.includes('?');
  const startsAfresh = /[.;!?\n]/.test(words[0]?.gap ?? '') || !previous.some(isPerson);
  if (isIntro && (startsAfresh || !followsPause(opener))) return { subjects: [opener], object };
  const continues = !startsAfresh && !has(previous, 'role');
  return { subjects: continues ? subjectsIn(previous) : [], object };
}

/** A pronoun is the subject. Without one, any unknown word may be the name. */
function subjectsIn(words: Tokens): Tokens {
  const people = words.filter(isPerson);
  const known = people.findLastIndex((it) => isA(it, 'player') || PRONOUN_FOR.has(nameOf(it)));
  if (known < 0) return people;
  // "He decided to attack" is his doing, but "I reckon Bo attacked" is not mine.
  return people.length - known > 2 ? [] : people.slice(known, known + 1);
}

function personOpening(words: Tokens): Token | undefined {
  const first = words.find(
    (it) => isA(it, 'player') || !is(it, 'the is was my our his her their your mr mrs ms'),
  );
  return first && isPerson(first) ? first : undefined;
}

/** "Red", "Peru", "my cavalry" and the "big" of "big attack" may all be the speaker. */
function isSomebodyElse(subject: Token, words: Tokens): boolean {
  const name = nameOf(subject);
  if (PRONOUN_FOR.has(name)) return true;
  if (subject.kind === 'player') return name !== 'speaker' && !DICE_COLORS.has(name);
  const at = words.indexOf(subject);
  const isThing =
    is(words[at - 1], 'my our the a') || is(subject, 'green yellow pink purple orange');
  const acts = says(words, `${BE} to`) || words.some((it) => isVerb(it) && /(s|ed)$/.test(it.text));
  return !isThing && !PLACES.has(subject.text) && (acts || subject.text.endsWith('s') || at < 0);
}

export function attributionOf(given: TwoLists, cast: Cast): Attribution {
  const lists = withoutArmyTalk(given);
  if (isTargetThenForce(lists)) return { first: 'defender', by: 'hint' };
  if (isForceThenTarget(lists)) return { first: 'attacker', by: 'statement' };

  const [one, other] = lists.map((list) => sideOf(list, cast));
  const first = one ?? (other && opponentOf(other));
  const namesPeople = lists.some(({ lead }) => lead.some(isPerson));
  if (first) {
    // A lone label that puts the defender first goes against custom, and may be a stray word.
    const isTold = cast.size > 0 && lists.every(hasOwner);
    const isSure = one && other ? one !== other : first === 'attacker' || isTold;
    return { first, by: isSure ? 'statement' : 'hint' };
  }

  const [color, otherColor] = lists.map(({ lead, tail }) =>
    sideAmong([...lead, ...tail], DICE_COLORS),
  );
  if (color !== otherColor) {
    return { first: color ?? opponentOf(otherColor ?? 'defender'), by: 'people' };
  }
  const isOwned = lists.every(hasOwner) || lists.some(hasRoller) || (namesPeople && cast.size > 0);
  return { first: 'attacker', by: isOwned ? 'people' : 'position' };
}

/** The side that the words around a list give it. The nearest clause that names one decides. */
export function sideOf({ lead, numbers, tail }: List, cast: Cast): Side | undefined {
  // "6 5 for the defender", "6 5 for me", "6 5 attacking", but not "5 4 Bo attacked".
  const label = labelIn(tail);
  const credited = is(tail[0], 'for') && label && sideAmong([label], cast);
  if (credited) return credited;
  if (isA(label, 'role') && !has(lead, 'role')) return sideOfSubject(tail);

  // "He attacked me with 6 5" and "I defended against Bo with 5 4" give the dice of the verb.
  const verb = lead.findLast((it) => it.kind === 'role');
  const since = verb ? lead.slice(lead.indexOf(verb) + 1) : [];
  const isUnbroken = !since.some((it) => followsPause(it) || isA(it, 'and') || is(it, 'i he she'));
  if (isUnbroken && is(since.at(-1), 'with by using')) {
    // "I stopped the attack with 5 4" has a noun there.
    return is(lead.at(-since.length - 2), 'the his her their') && isVerb(verb)
      ? undefined
      : verb?.side;
  }

  const [own = [], ...earlier] = clausesOf([...lead, ...numbers.slice(0, 1)]).reverse();
  let isOpposed = false;
  for (const clause of [own, ...earlier]) {
    const role = clause.findLast((it) => it.kind === 'role');
    // "I was attacked and rolled 6 3" gives my dice.
    const isSubjects = clause !== own && has(lead.slice(-2), 'rolled') && !isOpposed;
    const owners = !role ? clause : clause === own ? ownerAfter(role, clause) : [];
    const side = sideAmong(owners, cast) ?? (isSubjects ? sideOfSubject(clause) : role?.side);
    // "Defending against 6 4 1" names the side that did not roll them.
    if (side) return isOpposed ? opponentOf(side) : side;
    if (clause.some((it, at) => isA(it, 'player') || isName(it, clause[at + 1]))) return undefined;
    isOpposed ||= has(clause, 'versus');
  }
  return sideAmong(tail, cast);
}

/** In "attacking Bo rolling 6 5" Bo is the target. In "attacking Bo who got 5 4" the dice are Bo's. */
function ownerAfter(role: Token, clause: Tokens): Tokens {
  const rest = clause.slice(clause.indexOf(role) + 1);
  const people = rest.filter(isPerson);
  return people.length > 1 || says(rest, 'who') || isPossessive(rest.at(-2))
    ? people.slice(-1)
    : [];
}

export function sideOfLoneList(list: List, cast: Cast): Side {
  // A label after the numbers is more likely the other side's, still being typed.
  return sideOf({ ...list, tail: [] }, cast) ?? sideAmong(list.lead, DICE_COLORS) ?? 'attacker';
}

function sideAmong(tokens: Tokens, cast: Cast): Side | undefined {
  const person = tokens.findLast(
    (it) => isPerson(it) && (isA(it, 'player') || cast.has(nameOf(it))),
  );
  return (person && cast.get(nameOf(person))) ?? undefined;
}

/** An unknown word is a name if it stands like the "Mia" of "Mia rolls" or "Mia 6 5". */
function isName(token: Token, next?: Token): boolean {
  return isPerson(token) && (isA(next, 'rolled', 'owned') || isQuantity(next) || is(next, 'had'));
}

export function hasOwner(list: List): boolean {
  const { lead, tail } = list;
  return (
    hasRoller(list) || has(lead.slice(-3), 'unknown') || (is(tail[0], 'for') && tail.some(isPerson))
  );
}

function hasRoller({ lead, tail }: List): boolean {
  const isNamed = lead.some(
    (it, at) => (isPerson(it) || is(it, 'side player team')) && isA(lead[at + 1], 'rolled'),
  );
  return isNamed || lead.some(namesSide) || namesSide(labelIn(tail));
}

const labelIn = (tail: Tokens) => tail.find((it) => isA(it, 'role') || isPerson(it));

/** The "defender has 1 army" before or after "6 5 vs 4 3" does not say who rolled which. */
function withoutArmyTalk([one, other]: TwoLists): TwoLists {
  if (other.lead.some(namesSide) || !has(other.lead, 'versus')) return [one, other];
  const standsApart = isA(one.lead.at(-1), 'armies') && has(one.lead, 'owned');
  return [
    standsApart ? { ...one, lead: [] } : one,
    has(other.tail, 'owned', 'armies') ? { ...other, tail: [] } : other,
  ];
}

/** "Attacking 7 with 10", "can I take 5 with 12". */
function isTargetThenForce(lists: TwoLists): boolean {
  const [{ lead }, link] = [lists[0], linkOf(lists)];
  const verb = lead.findLastIndex(({ text }) =>
    /^(attack|invad|assault|hit|tak|beat|conquer)(?!er)/.test(text),
  );
  const rest = lead.slice(verb + 1);
  const takesTarget =
    verb >= 0 &&
    !is(
      rest.find((it) => !isPerson(it)),
      'with using',
    ) &&
    !has(rest, 'rolled');
  const opensOtherSide = link.some(
    (it) => isA(it, 'versus', 'and') || (it.kind === 'role' && it.form !== 'plural'),
  );
  return takesTarget && says(link, 'with using') && !opensOtherSide;
}

/** "He has 5 armies and attacks 3", "my 10 attacking 7". */
function isForceThenTarget([one, { lead, numbers }]: TwoLists): boolean {
  const [verb, ...before] = lead
    .filter((it) => !isPossessive(it) && !PLACES.has(it.text))
    .toReversed();
  const isSameSubject = is(before[0], 'to') ? !has(before, 'player') : !before.some(isPerson);
  const attacks = is(verb, 'attack attacks attacking attacked invade invades') && isSameSubject;
  const isForce =
    has(one.lead, 'owned') ||
    one.lead.some(isPossessive) ||
    has(one.numbers, 'armies') ||
    says(one.lead, 'ive');
  return attacks && isForce && !has(one.lead, 'role') && numbers.length === 1;
}
