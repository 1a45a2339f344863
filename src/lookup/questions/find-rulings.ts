import MiniSearch from 'minisearch';
import { RULINGS, isRulingId, type RulingId } from '../../rulebook/rulebook.js';
import { isStandard, type VariantId } from '../../rules/variant.js';
import { variantsNamedIn, withoutVariantNames } from '../named-variants.js';
import type { FilledRule } from '../reading.js';
import { wordsOf } from '../spelling.js';
import { givenTo, territoriesNamed } from './given.js';
import { termsIn, termsOf, wordsIn, wordsOfRuling, type Term } from './terms.js';
import { GAME_WORDS } from './vocabulary/synonyms.js';
import { TOPICS } from './vocabulary/topics.js';

interface Found {
  /** Best first. */
  readonly ids: readonly RulingId[];
  readonly isSure: boolean;
  /** Either side's limit alone would read as a yes or a no to "can I roll 2 dice with 2 armies". */
  readonly isSideOpen: boolean;
}

/** Slots that a question must all fill, each with any one of its concepts. */
type Cue = readonly (readonly string[])[];

type Places = ReadonlyMap<string, readonly number[]>;

const MOST_RULINGS = 3;
/** A runner-up to a sure ruling is offered with this share of its score. */
const PLAUSIBLE_SHARE = 0.4;
const NOTHING: Found = { ids: [], isSure: false, isSideOpen: false };
/** The defender's comes first, as the one that variants change. */
const DICE_LIMITS: readonly RulingId[] = ['defender-dice', 'attacker-dice'];

// After changing a weight, run tests/bench/lookup.js on the dev sets.
/** A topic's list repeats its common words, so repeats and length count for little. */
const BM25 = { k: 0.45, b: 0.4, d: 0.5 };
const WORDING_WEIGHT = 0.3;
/** Two concepts in a row, on top of what each counts alone. */
const PAIR_WEIGHT = 0.3;
const CUE = { first: 1.1, perSlot: 0.3, lossPerGap: 0.03, ifPartial: 0.15, ifFurther: 0.3 };
/** BM25 gives common words next to nothing, even where they meet a cue: "how many armies". */
const CUE_POINTS = 0.4;
/** The share of a sure ruling's score that its nearest rival may have. */
const RIVAL = { least: 0.27, perExplained: 0.7, most: 0.85 };

let built: ReturnType<typeof buildIndex> | undefined;

/** The rulings to offer for a question under the variant in force, best first. */
export function findRulings(question: string, variant: VariantId) {
  const terms = termsIn(question);
  const { ids, isSure, isSideOpen } = withVariants(search(terms), question, variant);
  const rulings = [...new Set(ids)].slice(0, MOST_RULINGS).map((id): FilledRule => {
    const given = givenTo(id, terms);
    return { kind: 'rule', id, ...(!isSure && { closest: true }), ...(given && { given }) };
  });
  return { rulings, isSure, isSideOpen };
}

/** A ruling is worded for the variant in force, so it may lead only if that is the one asked about. */
function withVariants(found: Found, question: string, variant: VariantId): Found {
  const named: VariantId[] = variantsNamedIn(question).filter((id) => !isStandard(id));
  // "Capital" is also the headquarters of Capital Risk, which changes no dice.
  const isHeadquarters = found.ids[0] === 'capital-risk' && !/\b(dice|die|roll)/i.test(question);
  if (named.length === 0 || found.ids.length === 0 || isHeadquarters) return found;

  const rest = search(termsIn(withoutVariantNames(question)));
  const specific = rest.isSideOpen ? DICE_LIMITS : rest.ids.slice(0, MOST_RULINGS - 1);
  return named.includes(variant) && specific.length > 0
    ? { ...rest, ids: [...specific, 'editions', ...rest.ids] }
    : { ids: ['editions', ...specific], isSure: true, isSideOpen: false };
}

function search(terms: readonly Term[]): Found {
  const concepts = terms.map(({ concept }) => concept);
  const mentions = (words: string) => wordsOf(words).some((it) => concepts.includes(conceptOf(it)));
  // A plain roll leaves no terms, and so never pays for building the index.
  if (terms.length === 0 || mentions('offtopic')) return NOTHING;

  const ranked = rank(terms);
  const rulings = (least: number) =>
    ranked.flatMap(({ id, score }) => (isRulingId(id) && score >= least ? id : []));
  if (mentions('spinoff')) {
    return { ids: ['editions', ...rulings(0)], isSure: true, isSideOpen: false };
  }

  const [best, ...others] = ranked;
  if (!best || !isRulingId(best.id)) return NOTHING;
  const explained = concepts.filter((it) => best.explains.has(it)).length / concepts.length;
  const isRelated = explained > 0 || 2 * best.matched > terms.length || mentions(GAME_WORDS);
  if (!isRelated) return NOTHING;

  const isSideOpen = DICE_LIMITS.includes(best.id) && !mentions('attack defend');
  // Both limits are then offered together, so neither is the other's rival.
  const next = others.find(({ id }) => !(isSideOpen && DICE_LIMITS.some((it) => it === id)));
  // The more of the question that the best ruling explains, the nearer a rival may come.
  const rival = (next?.score ?? 0) / best.score;
  const isSure =
    explained > 0 && rival <= Math.min(RIVAL.most, RIVAL.least + RIVAL.perExplained * explained);
  // A doubtful answer always comes with two more, even where no other ruling shares a word.
  const ids = isSure
    ? rulings(PLAUSIBLE_SHARE * best.score)
    : [...rulings(0), ...RULINGS[best.id].related.filter(isRulingId)];
  return { ids: isSideOpen ? ids.toSpliced(1, 0, ...DICE_LIMITS) : ids, isSure, isSideOpen };
}

/** MiniSearch's BM25, in which a concept counts for more where it helps to meet a cue. */
function rank(terms: readonly Term[]) {
  const { index, cues } = (built ??= buildIndex());
  const places = placesOfConcepts(terms);
  const cued = new Map([...cues].map(([id, own]) => [id, weigh(own, places)]));
  return index
    .search([...places.keys()].join(' '), {
      bm25: BM25,
      boost: { wording: WORDING_WEIGHT },
      boostTerm: (concept) => (concept.includes('-') ? PAIR_WEIGHT : 1),
      boostDocument: (id: string, concept) => 1 + (cued.get(id)?.weights.get(concept) ?? 0),
    })
    .map(({ id, score, queryTerms }) => ({
      id: String(id),
      // MiniSearch multiplies by the number of concepts matched, which favors wordy topics.
      score: score / queryTerms.length + CUE_POINTS * (cued.get(id)?.total ?? 0),
      matched: queryTerms.length,
      explains: cued.get(id)?.explains ?? new Set<string>(),
    }))
    .sort((one, other) => other.score - one.score);
}

/** Where each concept stands in the question, and each two in a row. */
function placesOfConcepts(terms: readonly Term[]): Places {
  const places = new Map<string, number[]>();
  const note = (concept: string, at: number) =>
    places.get(concept)?.push(at) ?? places.set(concept, [at]);
  for (const [at, { concept }] of terms.entries()) {
    note(concept, at);
    if (at > 0) note(`${terms[at - 1]?.concept}-${concept}`, at - 0.5);
  }
  if (territoriesNamed(terms).length === 2) note(conceptOf('twonames'), terms.length / 2);
  return places;
}

/** What a topic's cues add to each concept, and the concepts of those that are met in full. */
function weigh(cues: readonly Cue[], places: Places) {
  const weights = new Map<string, number>();
  const explains = new Set<string>();
  for (const cue of cues) {
    const met = meet(cue, places);
    const isWhole = met.size === cue.length;
    if (!isWhole && met.size < 2) continue;
    const gaps = Math.max(0, Math.max(...met.keys()) - Math.min(...met.keys()) + 1 - cue.length);
    const weight =
      ((isWhole ? 1 : CUE.ifPartial) * (CUE.first + CUE.perSlot * (cue.length - 1))) /
      (1 + CUE.lossPerGap * gaps);
    for (const concept of new Set([...met.values()].flatMap(withParts))) {
      const before = weights.get(concept) ?? 0;
      weights.set(concept, Math.max(before, weight) + CUE.ifFurther * Math.min(before, weight));
      if (isWhole) explains.add(concept);
    }
  }
  return { weights, explains, total: [...weights.values()].reduce((sum, it) => sum + it, 0) };
}

/** The concepts that fill a cue's slots, by their places in the question. None fills two. */
function meet(cue: Cue, places: Places) {
  const met = new Map<number, string>();
  for (const slot of cue) {
    const freePlace = (concept: string) => places.get(concept)?.find((at) => !met.has(at));
    const concept = slot.find((it) => freePlace(it) !== undefined);
    if (concept !== undefined) met.set(freePlace(concept) ?? 0, concept);
  }
  return met;
}

function buildIndex() {
  const cues = new Map<string, Cue[]>();
  const index = new MiniSearch({ fields: ['concepts', 'wording'], tokenize: wordsOf });
  for (const [id, list] of Object.entries(TOPICS)) {
    const own = list
      .split(',')
      .map((cue) => wordsOf(cue).map((it) => it.split('/').map(conceptOf)));
    const concepts = own.flat(2).flatMap(withParts);
    cues.set(id, own);
    index.add({
      id,
      concepts: concepts.join(' '),
      wording: isRulingId(id) ? conceptsOf(wordsOfRuling(id)).join(' ') : '',
    });
  }
  return { index, cues };
}

/** Two concepts in a row are joined by a hyphen. */
function conceptOf(entry: string): string {
  return conceptsOf(wordsIn(entry)).join('-');
}

function conceptsOf(words: readonly string[]): string[] {
  return termsOf(words).map(({ concept }) => concept);
}

function withParts(concept: string): string[] {
  return concept.includes('-') ? [concept, ...concept.split('-')] : [concept];
}
