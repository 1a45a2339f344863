import { isRulingId } from '../../rulebook/rulebook.js';
import { fill, occurrencesIn, type Fragment, type Occurrence } from './fragment.js';
import type { Candidate, TopicIndex } from './topic-index.js';

export interface RankedTopic {
  readonly id: string;
  readonly score: number;
  /** The question's terms that belong to a fragment met in full. */
  readonly explained: ReadonlySet<string>;
}

/** What one fragment makes of one term of the question. */
interface Credit {
  readonly place: number;
  readonly worth: number;
  readonly isComplete: boolean;
}

// After changing a weight, run tests/bench/lookup.js.
const OVERLAP_WEIGHT = 0.7;
const KEYWORD_BONUS = 2;
/** Naming another edition, or something not covered, outweighs any dice talk around it. */
const OVERRIDING_KEYWORD_BONUS = 12;
const INCOMPLETE_WEIGHT = 0.2;
const GAIN_PER_TERM = 0.3;
const LOSS_PER_GAP = 0.03;
/** A term counts in full for its best fragment, and this much less for each further one. */
const REUSE_WEIGHT = 0.25;

/** The topics that a question's terms point to, best first. */
export function rankTopics(terms: readonly string[], index: TopicIndex): RankedTopic[] {
  const occurrences = occurrencesIn(terms);
  const rarities = terms.map((term) => index.rarityOf(term) ?? 0);

  function rank({ id, fragments, overlap }: Candidate): RankedTopic {
    const bonus = isRulingId(id) && id !== 'editions' ? KEYWORD_BONUS : OVERRIDING_KEYWORD_BONUS;
    const credits = fragments.flatMap((it) => creditsFrom(it, occurrences, rarities, bonus));
    const creditsByTerm = terms.map((_, at) => credits.filter(({ place }) => place === at));
    return {
      id,
      score: OVERLAP_WEIGHT * overlap + sum(creditsByTerm.map(worthOf)),
      explained: new Set(terms.filter((_, at) => creditsByTerm[at]?.some((it) => it.isComplete))),
    };
  }

  return index
    .candidates(occurrences.map(({ feature }) => feature))
    .map(rank)
    .sort((one, other) => other.score - one.score);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function creditsFrom(
  fragment: Fragment,
  occurrences: readonly Occurrence[],
  rarities: readonly number[],
  keywordBonus: number,
): Credit[] {
  const filled = fill(fragment, occurrences);
  const isComplete = filled.length === fragment.slots.length;
  if (!isComplete && filled.length < 2) return [];

  const places = [...new Set(filled.flatMap((it) => it.places))];
  const gaps = Math.max(...places) - Math.min(...places) + 1 - places.length;
  const weight =
    ((isComplete ? 1 : INCOMPLETE_WEIGHT) * (1 + GAIN_PER_TERM * (places.length - 1))) /
    (1 + LOSS_PER_GAP * gaps);
  const bonus = fragment.isKeyword ? keywordBonus / places.length : 0;
  return places.map((place) => ({
    place,
    worth: weight * (rarities[place] ?? 0) + bonus,
    isComplete,
  }));
}

function worthOf(credits: readonly Credit[]): number {
  const bestFirst = credits.map(({ worth }) => worth).sort((one, other) => other - one);
  return sum(bestFirst.map((worth, uses) => worth * REUSE_WEIGHT ** uses));
}
