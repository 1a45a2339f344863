import type { RulingId } from '../../rulebook/rulebook.js';
import type { Given } from '../../rulebook/given.js';
import { CARD_SYMBOLS, type Card } from '../../rules/cards.js';
import { TERRITORIES, type Territory } from '../../rules/map.js';
import { ALL_CONTINENTS } from '../../rules/reinforcements.js';
import { otherNamesIn } from './names.js';
import type { Term } from './terms.js';

type Terms = readonly Term[];

const CARDS_IN_SET = 3;
const PARTLY = /^(except|apart|without|missing|minus|almost|nearly|most|half|part|bar|lost)$/;

const holdings = (terms: Terms): Given => ({
  ...field(
    'territories',
    countOf(terms, /^territory$/) ?? countAfter(terms, /^(territory|own|hold)$/),
  ),
  // "Australia except Indonesia" is no whole continent.
  ...field(
    'continents',
    terms.some(({ word }) => PARTLY.test(word)) ? [] : namedIn(terms, ALL_CONTINENTS),
  ),
});

const READERS: Readonly<Partial<Record<RulingId, (terms: Terms, words: string) => Given>>> = {
  reinforcements: holdings,
  continents: holdings,
  'starting-armies': (terms) =>
    field('players', countOf(terms, /^(player|us|friend|way)$/) ?? gameSize(terms)),
  'set-values': (terms) => field('set', nthSet(terms)),
  'card-sets': (terms) => field('cards', cardsIn(terms)),
  borders: (terms, words) => ({
    ...field('places', territoriesNamed(terms).slice(0, 2)),
    ...field('called', otherNamesIn(words)),
  }),
  'armies-needed': (terms) => field('defenders', [defendersIn(terms) ?? []].flat()),
};

/** What a question says that this ruling's tool can use, if anything. */
export function givenTo(id: RulingId, terms: Terms, words: readonly string[]): Given | undefined {
  const given = READERS[id]?.(terms, words.join(' ')) ?? {};
  return Object.keys(given).length > 0 ? given : undefined;
}

export function territoriesNamed(terms: Terms): Territory[] {
  return namedIn(terms, TERRITORIES);
}

function field<Key extends keyof Given>(key: Key, value: Given[Key] | undefined): Given {
  return value === undefined || (Array.isArray(value) && value.length === 0)
    ? {}
    : { [key]: value };
}

function namedIn<Name extends string>(terms: Terms, names: readonly Name[]): Name[] {
  return [...new Set(terms.flatMap(({ name }) => names.filter((it) => it === name)))];
}

/** "14 territories". */
function countOf(terms: Terms, unit: RegExp): number | undefined {
  return terms.find((it, at) => it.count !== undefined && unit.test(terms[at + 1]?.name ?? ''))
    ?.count;
}

/** "Against 50", but not a count of something else, as in "hold 2 continents" or "win 80%". */
function countAfter(terms: Terms, lead: RegExp, otherUnit = /^(army|infantry|continent|card)$/) {
  return terms.find(
    (it, at) =>
      it.count !== undefined &&
      lead.test(terms[at - 1]?.name ?? '') &&
      !otherUnit.test(terms[at + 1]?.name ?? ''),
  )?.count;
}

/** "A 3 man game", "armies for four". */
function gameSize(terms: Terms): number | undefined {
  return terms.find(
    ({ count = 0 }, at) =>
      count >= 2 &&
      count <= 6 &&
      (terms[at + 1]?.concept !== 'armi' || terms[at + 1]?.word === 'man'),
  )?.count;
}

function defendersIn(terms: Terms): number | undefined {
  const otherUnit = /^(odds|dice|territory|time|times)$/;
  return (
    countOf(terms, /^defend$/) ??
    countAfter(terms, /^(against|defend)$/, otherUnit) ??
    countAfter(terms, /^(win|kill|take|capture|attack|territory)$/, otherUnit)
  );
}

/** "The fifth set" and "set 5" name it; "four sets have gone" counts those before it. */
function nthSet(terms: Terms): number | undefined {
  const unit = /^(sets?|trade)$/;
  const before = terms.find(
    (it, at) => it.count && /^(sets|trades|times)$/.test(terms[at + 1]?.word ?? ''),
  );
  const looksBack = terms.some(({ name }) => /^(next|already|after|far|before)$/.test(name));
  const isPast =
    looksBack || terms.some(({ word }) => /^(traded|cashed|turned|handed|played)$/.test(word));
  if (before?.count && isPast) return before.count + 1;

  const at = terms.findIndex(({ nth }) => nth !== undefined);
  const nth = terms[at]?.nth;
  if (nth !== undefined) return terms[at - 1]?.name === 'after' ? nth + 1 : nth;
  // "A set of three" counts cards, so only "set number 3" is believed of that number.
  const numbered = countAfter(terms, unit, /^(army|infantry|cavalry|artillery|wild|cards?)$/);
  return countAfter(terms, /^number$/) ?? (numbered === CARDS_IN_SET ? undefined : numbered);
}

function cardsIn(terms: Terms): Card[] {
  if (terms.some((it, at) => it.count === 1 && terms[at + 1]?.name === 'each')) {
    return ['infantry', 'cavalry', 'artillery'];
  }
  return terms.flatMap(({ name, word }, at) => {
    const isFoot = /^(m[ae]n|guys?|dudes?|troops?)$/.test(word);
    const card = isFoot ? 'infantry' : CARD_SYMBOLS.find((it) => it === name);
    const copies = Math.min(terms[at - 1]?.count ?? 1, CARDS_IN_SET + 1);
    return card ? Array.from({ length: copies }, () => card) : [];
  });
}
