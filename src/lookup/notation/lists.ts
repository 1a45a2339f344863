import { isFace } from '../../rules/die.js';
import type { Variant } from '../../rules/variant.js';
import {
  followsPause,
  has,
  is,
  isA,
  isNumeric,
  isPluralRole,
  isQuantity,
  isVerb,
  namesSide,
  says,
  type Token,
  type Tokens,
} from './tokens.js';

/** Numbers listed together, with the words before and after them that speak of them. */
export interface List {
  readonly lead: Tokens;
  readonly numbers: Tokens;
  readonly tail: Tokens;
}

export type TwoLists = readonly [List, List];

const CLAUSE_OPENERS = `i im ive he hes she shes we they theyre when after because since think
  thought said says`;

/** Punctuation that parts two sides' numbers, the surest first. */
const DIVIDERS = [/[\n\r]/, /[;|)\]}>→]/, /\s[^\s&,]+\s/, /[/\\:–—]|\.\s/];

/** Groups the wanted numbers into lists, and shares out the words between them. */
export function listsOf(tokens: Tokens, isWanted: (token: Token) => boolean): List[] {
  const lists: { before: Tokens; numbers: Token[] }[] = [];
  let words: Token[] = [];
  for (const token of tokens) {
    if (!isWanted(token)) {
      words.push(token);
      continue;
    }
    const numbers = lists.at(-1)?.numbers;
    if (numbers && continuesList(numbers.at(-1), words, token)) {
      const gaps = words.map(({ gap, kind }) => (kind === 'and' ? `${gap}&` : gap.trim()));
      numbers.push({ ...token, gap: gaps.join('') + token.gap });
    } else lists.push({ before: words, numbers: [token] });
    words = [];
  }

  // Sides are named before their numbers, as in "red 6 4", or after, as in "6 4 red".
  const [opening = [], middle = []] = lists.map(({ before }) => before);
  const opensWithRoller = middle.some((it, at) => isA(it, 'player') && isA(middle[at + 1], 'cue'));
  const labelsLead = opening.some(namesSide) || opensWithRoller;
  const closing = upToClause(words, 1);
  const labelsTrail = !labelsLead && middle.some(namesSide) && closing.some(namesSide);
  const tails = lists.map(({ numbers }, at): Tokens => {
    const after = lists[at + 1]?.before;
    if (!after) return labelsTrail ? closing : upToClause(words, 0);
    const tail = upToClause(after, labelsTrail ? after.findIndex(namesSide) + 1 : 0);
    // In "10 attacking 7" the first number is the subject.
    const isSubject = !labelsLead && isVerb(after.find((it) => !isA(it, 'filler', 'cue')));
    const isTrailing = labelsTrail || isSubject || is(after[0], 'for');
    if (tail.length < after.length || isTrailing) return tail;
    return has(numbers, 'count') && isPluralRole(after[0]) ? after.slice(0, 1) : [];
  });
  return lists.map(({ before, numbers }, at) => ({
    lead: before.slice(tails[at - 1]?.length),
    numbers,
    tail: tails[at] ?? [],
  }));
}

function continuesList(last: Token | undefined, words: Tokens, next: Token): boolean {
  const opensAside = /[=?!]|^[^)]*\(/.test(next.gap);
  if (opensAside || isA(last, 'count') || isA(next, 'count')) return false;
  // "With" adds a die in "a pair of fives with a 2", but not in "beat a 5 with a 6".
  const addsDie =
    last?.kind === 'faces' && last.values.length === 2 && has([...words, next], 'faces', 'article');
  return words.every(
    (it) => isA(it, 'and', 'article', 'hesitation') || (addsDie && is(it, 'with')),
  );
}

export function clausesOf(tokens: Tokens): Tokens[] {
  const starts = [...tokens.entries()].flatMap(([at, token]) => {
    const isListed = isNumeric(token) && isNumeric(tokens[at - 1]);
    return at === 0 || (opensClause(token) && !isListed) ? at : [];
  });
  return starts.map((start, at) => tokens.slice(start, starts[at + 1]));
}

function upToClause(words: Tokens, from: number): Tokens {
  const end = words.findIndex((word, at) => at >= from && opensClause(word));
  return end < 0 ? words : words.slice(0, end);
}

function opensClause(token: Token): boolean {
  const isSetOff = followsPause(token) || token.gap.includes(')');
  return isSetOff || isA(token, 'and', 'versus') || is(token, CLAUSE_OPENERS);
}

/** The words between two lists. */
export const linkOf = ([one, other]: TwoLists): Tokens => [...one.tail, ...other.lead];

/** The faces that one side's numbers stand for, with packed digits taken apart. */
export function facesOf(numbers: Tokens): number[] {
  return numbers.flatMap((token) => {
    if (token.kind !== 'number') return token.kind === 'faces' ? token.values : [];
    const digits = String(token.value).split('').map(Number);
    // The 12 in "12 4 3" is a wrong face, while the 41 in "6 41" lacks a space.
    const isPacked =
      numbers.length === 1 ? !digits.includes(0) : digits.every(isFace) && token.value > 20;
    return isPacked ? digits : [token.value];
  });
}

/** The ways to find each side's throw among the numbers of a text, likeliest first. */
export function throwsIn(tokens: Tokens, variant: Variant): TwoLists[] {
  const paired = throwsPairByPair(tokens);
  if (paired) return [paired];

  // Numbers after "no wait" or "I mean" replace those just before.
  const lists: List[] = [];
  for (const list of listsOf(withoutPreamble(tokens), isNumeric)) {
    const corrected = has(list.lead, 'correction') ? lists.pop() : undefined;
    lists.push({ ...(corrected ?? list), numbers: list.numbers });
  }
  if (lists.length === 1) return lists.flatMap((list) => cutsOf(list, variant));
  const likeliest = lists.toSorted((one, other) => weightOf(other) - weightOf(one)).slice(0, 2);
  const [one, other] = lists.filter((list) => likeliest.includes(list));
  return one && other && areOpposed([one, other]) ? [[one, other]] : [];
}

/** "6 vs 5, 4 vs 4". */
function throwsPairByPair(tokens: Tokens): TwoLists | null {
  const places = [...tokens.keys()].filter((at) => isNumeric(tokens[at]));
  const links = places.flatMap((at, nth) =>
    nth % 2 ? [tokens.slice(places[nth - 1], at).slice(1)] : [],
  );
  const numbers = tokens.filter(isNumeric);
  const opponents = new Set(links.flat().flatMap((it) => (namesSide(it) ? it.text : [])));
  const areSingle = numbers.every((it) => /^[1-6]$/.test(facesOf([it]).join()));
  const arePaired = links.length > 1 && links.every((link) => has(link, 'versus'));
  if (!areSingle || !arePaired || opponents.size > 1) return null;
  return [
    {
      lead: tokens.slice(0, places[0]),
      numbers: numbers.filter((_, nth) => nth % 2 === 0),
      tail: [],
    },
    { lead: links.flat(), numbers: numbers.filter((_, nth) => nth % 2 === 1), tail: [] },
  ];
}

/** Drops the counts that set the scene in "3v2: 6 4 1 vs 6 2" or "I have 5 men, he has 3 men: …". */
function withoutPreamble(tokens: Tokens): Tokens {
  const [one, other] = tokens.filter(isQuantity);
  if (!one || !other) return tokens;
  const [start, end] = [tokens.indexOf(one), tokens.indexOf(other)];
  const rest = tokens.slice(end + 1);
  if (one.kind === 'count' && other.kind === 'count' && one.unit === other.unit) return rest;
  const isMatchup = other.kind !== 'faces' && end === start + 2 && isA(tokens[start + 1], 'versus');
  const isSetOff = /[:,.(]/.test(rest[0]?.gap ?? '') && facesOf(rest).length > 3;
  return isMatchup && (isSetOff || listsOf(rest, isNumeric).length > 1) ? rest : tokens;
}

/** How much a list looks like a throw, beside other numbers in the same text. */
function weightOf({ lead, numbers }: List): number {
  const faces = facesOf(numbers);
  return (
    (numbers.length > 1 || faces.length > 2 ? 4 : 0) +
    (has(lead, 'rolled') ? 2 : 0) +
    (has(lead, 'versus') || has(numbers, 'faces') ? 1 : 0) -
    (has(lead.slice(-2), 'owned') ? 1 : 0) -
    (faces.every(isFace) ? 0 : 2)
  );
}

/** Rules out numbers that merely share a sentence, as in "is it 1, 2 or 3". */
function areOpposed(lists: TwoLists): boolean {
  const link = linkOf(lists);
  if (has(link, 'versus') || lists.every(({ numbers }) => facesOf(numbers).length > 1)) return true;
  return !says(link, 'or') && (has(link, 'role', 'player', 'rolled') || link.length <= 2);
}

/** The ways in which one unbroken list may part into two sides. */
function cutsOf(list: List, { mostDice }: Variant): TwoLists[] {
  const numbers = list.numbers.length === 1 ? list.numbers.flatMap(unpacked) : list.numbers;
  const cut = (at: number) => cutAt({ ...list, numbers }, at + 1);
  const gaps = numbers.slice(1).map(({ gap }) => gap.replace(/(?<=\S) +/g, ' '));
  const uses = new Map<string, number>();
  for (const gap of gaps) uses.set(gap, (uses.get(gap) ?? 0) + 1);
  // The gap between the sides is the one unlike the others, as in "6-4-1 6-2" and "6 4 1, 6 2".
  const unlike = (pattern: RegExp) =>
    gaps.flatMap((gap, at) => (uses.get(gap) === 1 && pattern.test(gap) ? at : []));
  const [divider] = DIVIDERS.flatMap(unlike);
  if (divider !== undefined) return [cut(divider)];

  // Three faces or fewer are most likely one side's throw, with the other's still to be typed.
  const faces = facesOf(numbers);
  if (faces.length <= mostDice.attacker) return [];
  const legal = [...gaps.slice(0, mostDice.attacker).keys()].filter((at) => {
    const [attack = 0, defense = 0] = cut(at).map((side) => facesOf(side.numbers).length);
    return attack <= mostDice.attacker && defense <= mostDice.defender;
  });
  const choices = [
    unlike(/^/).filter((at) => legal.includes(at)),
    unlike(/^[^&]*$/).slice(0, mostDice.attacker),
    faces.every(isFace) ? legal : [],
  ];
  return choices.find((choice) => choice.length > 0)?.map(cut) ?? [];
}

export function cutAt({ lead, numbers, tail }: List, at: number): TwoLists {
  return [
    { lead, numbers: numbers.slice(0, at), tail: [] },
    { lead: [], numbers: numbers.slice(at), tail },
  ];
}

/** "64162". */
function unpacked(token: Token): Tokens {
  if (!/^[1-6]{5,6}$/.test(token.text)) return [token];
  return facesOf([token]).map((value) => ({ ...token, kind: 'number', value, gap: '' }));
}
