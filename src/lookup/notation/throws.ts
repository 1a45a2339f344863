import { isFace } from '../../rules/die.js';
import type { Variant } from '../../rules/variant.js';
import { cutsOf } from './cuts.js';
import { facesOf } from './faces.js';
import { linkOf, runsOf, type NumberList, type TwoLists } from './runs.js';
import { hasCue, hasKind, isNumeric, isQuantity, namesSide, type Token } from './token.js';

/** The ways to find each side's throw among the numbers of a text. */
export function throwsIn(tokens: readonly Token[], variant: Variant): TwoLists[] {
  const pairByPair = throwsPairByPair(tokens);
  if (pairByPair) return [pairByPair];

  const runs = withCorrections(runsOf(withoutPreamble(tokens), isNumeric));
  if (runs.length === 1) return runs.flatMap((run) => cutsOf(run, variant));
  const likeliest = runs.toSorted((one, other) => weightOf(other) - weightOf(one)).slice(0, 2);
  const [one, other] = runs.filter((run) => likeliest.includes(run));
  return one && other && areOpposed([one, other]) ? [[one, other]] : [];
}

/** "6 vs 5, 4 vs 4". */
function throwsPairByPair(tokens: readonly Token[]): TwoLists | null {
  const numbers = tokens.filter(isNumeric);
  const firsts = numbers.filter((_, place) => place % 2 === 0);
  const seconds = numbers.filter((_, place) => place % 2 === 1);
  const between = (one: Token | undefined, other: Token | undefined) =>
    tokens.slice(one ? tokens.indexOf(one) + 1 : 0, other && tokens.indexOf(other));
  const links = seconds.map((second, pair) => between(firsts[pair], second));
  const opponents = new Set(
    links
      .flat()
      .filter(namesSide)
      .map(({ text }) => text),
  );
  const arePaired =
    links.length > 1 &&
    opponents.size <= 1 &&
    links.every((link) => hasKind(link, 'versus')) &&
    numbers
      .map((number) => facesOf([number]))
      .every(([face, ...more]) => isFace(face) && !more.length);
  if (!arePaired) return null;
  return [
    { lead: between(undefined, firsts[0]), numbers: firsts, tail: [] },
    { lead: links.flat(), numbers: seconds, tail: [] },
  ];
}

/** Drops the counts that set the read in "3v2: 6 4 1 vs 6 2" or "I have 5 men, he has 3 men: …". */
function withoutPreamble(tokens: readonly Token[]): readonly Token[] {
  const [one, other] = tokens.filter(isQuantity);
  if (!one || !other) return tokens;
  const end = tokens.indexOf(other) + 1;
  const [link, rest] = [tokens.slice(tokens.indexOf(one) + 1, end - 1), tokens.slice(end)];
  if (one.kind === 'count' && other.kind === 'count' && one.unit === other.unit) return rest;

  const isMatchup = other.kind !== 'faces' && link.length === 1 && hasKind(link, 'versus');
  const isSetOff = /[:,.(]/.test(rest[0]?.gap ?? '') && facesOf(rest).length > 3;
  return isMatchup && (isSetOff || runsOf(rest, isNumeric).length > 1) ? rest : tokens;
}

/** Numbers after "no wait" or "I mean" replace those just before. */
function withCorrections(runs: readonly NumberList[]): NumberList[] {
  const corrects = (run: NumberList | undefined) =>
    run !== undefined && hasCue(run.lead, 'correction');
  return runs.flatMap((run, index) => {
    if (index > 0 && corrects(run)) return [];
    const next = runs[index + 1];
    return next && corrects(next) ? { ...run, numbers: next.numbers } : run;
  });
}

/** How much a run looks like a throw, beside other numbers in the same text. */
function weightOf({ lead, numbers }: NumberList): number {
  const faces = facesOf(numbers);
  const signs: [isPresent: boolean, weight: number][] = [
    [numbers.length > 1 || faces.length > 2, 4],
    [hasCue(lead, 'rolled'), 2],
    [hasKind(lead, 'versus') || hasKind(numbers, 'faces'), 1],
    [hasCue(lead.slice(-2), 'owned'), -1],
    [!faces.every(isFace), -2],
  ];
  return signs.reduce((total, [isPresent, weight]) => total + (isPresent ? weight : 0), 0);
}

/** Rules out numbers that merely share a sentence, as in "is it 1, 2 or 3". */
function areOpposed(runs: TwoLists): boolean {
  const link = linkOf(runs);
  if (hasKind(link, 'versus') || runs.every(({ numbers }) => facesOf(numbers).length > 1)) {
    return true;
  }
  if (link.some(({ text }) => text === 'or')) return false;
  return link.some(namesSide) || hasCue(link, 'rolled') || link.length <= 2;
}
