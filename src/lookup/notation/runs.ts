import { followsPause, hasKind, namesSide, type Token } from './token.js';

/** Numbers listed together, with the words before and after them that speak of them. */
export interface NumberList {
  readonly lead: readonly Token[];
  readonly numbers: readonly Token[];
  readonly tail: readonly Token[];
}

export type TwoLists = readonly [NumberList, NumberList];

/** Whether sides are named before their numbers, as in "red 6 4", or after, as in "6 4 red". */
type Labeling = 'before' | 'after' | 'unclear';

const LIST_WORDS: readonly Token['kind'][] = ['and', 'article', 'hesitation'];
const SUBJECT_PRONOUNS = ['i', 'im', 'ive', 'he', 'hes', 'she', 'shes', 'we', 'they', 'you'];

/** Groups the wanted numbers into runs, and shares out the words between them. */
export function runsOf(
  tokens: readonly Token[],
  isWanted: (token: Token) => boolean,
): NumberList[] {
  const lists: { before: Token[]; numbers: Token[] }[] = [];
  let words: Token[] = [];
  for (const token of tokens) {
    if (!isWanted(token)) {
      words.push(token);
      continue;
    }
    const list = lists.at(-1);
    if (list && continuesList(list.numbers, words, token)) {
      list.numbers.push({ ...token, gap: gapAcross(words) + token.gap });
    } else {
      lists.push({ before: words, numbers: [token] });
    }
    words = [];
  }

  const labeling = labelingOf(lists[0]?.before ?? [], lists[1]?.before ?? [], words);
  const cuts = lists.map(({ before }, index) => (index === 0 ? 0 : tailLength(before, labeling)));
  return lists.map(({ before, numbers }, index) => ({
    lead: before.slice(cuts[index]),
    numbers,
    tail: lists[index + 1]?.before.slice(0, cuts[index + 1]) ?? closingWords(words, labeling),
  }));
}

/** The words between two runs. */
export function linkOf([one, other]: TwoLists): Token[] {
  return [...one.tail, ...other.lead];
}

export function clausesOf(tokens: readonly Token[]): Token[][] {
  const clauses: Token[][] = [];
  for (const token of tokens) {
    const clause = clauses.at(-1);
    if (clause && !opensClause(token)) clause.push(token);
    else clauses.push([token]);
  }
  return clauses;
}

function labelingOf(opening: Token[], middle: Token[], closing: Token[]): Labeling {
  if (opening.some(namesSide)) return 'before';
  const labelsFollow = middle.some(namesSide) && closingWords(closing, 'after').some(namesSide);
  return labelsFollow ? 'after' : 'unclear';
}

/** How many of the words between two runs still speak of the first. */
function tailLength(words: readonly Token[], labeling: Labeling): number {
  const label = labeling === 'after' ? words.findIndex(namesSide) : -1;
  const opening = words.findIndex((word, index) => index > label && opensClause(word));
  if (opening >= 0) return opening;
  return labeling === 'after' || (labeling === 'unclear' && lacksSubject(words)) ? words.length : 0;
}

/** In "10 attacking 7" the first number is the subject. */
function lacksSubject(words: readonly Token[]): boolean {
  const first = words.find(({ kind }) => kind !== 'filler' && kind !== 'cue');
  return first?.kind === 'role' && first.form === 'verb';
}

function closingWords(words: readonly Token[], labeling: Labeling): readonly Token[] {
  const start = labeling === 'after' ? 1 : 0;
  const end = words.findIndex((word, index) => index >= start && opensClause(word));
  return end < 0 ? words : words.slice(0, end);
}

function opensClause(token: Token): boolean {
  return (
    followsPause(token) ||
    token.gap.includes(')') ||
    token.kind === 'and' ||
    token.kind === 'versus' ||
    SUBJECT_PRONOUNS.includes(token.text)
  );
}

function continuesList(list: readonly Token[], words: readonly Token[], next: Token): boolean {
  const opensAside = /[=?!]|^[^)]*\(/.test(next.gap);
  if (opensAside || hasKind([...list, next], 'count')) return false;
  // "With" adds a die in "a pair of fives with a 2", but not in "beat a 5 with a 6".
  const last = list.at(-1);
  const followsPair = last?.kind === 'faces' && last.values.length === 2;
  const addsDie = followsPair && (next.kind === 'faces' || hasKind(words, 'article'));
  return words.every(({ kind, text }) => LIST_WORDS.includes(kind) || (addsDie && text === 'with'));
}

/** The punctuation among words within a list, with "&" for an "and". */
function gapAcross(words: readonly Token[]): string {
  return words.map(({ gap, kind }) => (kind === 'and' ? `${gap}&` : gap.trim())).join('');
}
