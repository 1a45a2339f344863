import MiniSearch from 'minisearch';
import { fragmentsOf, type Feature, type Fragment } from './fragment.js';
import type { Cues } from './vocabulary/cues.js';

export interface Candidate {
  readonly id: string;
  readonly fragments: readonly Fragment[];
  /** BM25, over the topic's features taken as one bag. */
  readonly overlap: number;
}

export interface TopicIndex {
  /** The topics that share any of these features. */
  candidates(features: readonly Feature[]): Candidate[];
  /** Higher for a term that fewer topics use, and `null` for one that none does. */
  rarityOf(term: string): number | null;
}

export function createTopicIndex(cues: Readonly<Record<string, Cues>>): TopicIndex {
  const topics = new Map(Object.entries(cues).map(([id, it]) => [id, fragmentsOf(it)]));
  const search = new MiniSearch({ fields: ['features'], tokenize: (text) => text.split(' ') });
  const topicsUsing = new Map<string, number>();

  for (const [id, fragments] of topics) {
    const features = fragments.flatMap(({ slots }) => slots.flat());
    search.add({ id, features: features.join(' ') });
    for (const term of new Set(features.flatMap((feature) => feature.split('-')))) {
      topicsUsing.set(term, (topicsUsing.get(term) ?? 0) + 1);
    }
  }

  return {
    candidates: (features) =>
      search.search([...new Set(features)].join(' ')).map(({ id, score, queryTerms }) => ({
        id,
        fragments: topics.get(id) ?? [],
        // MiniSearch multiplies by the number of terms matched, which favors wordy topics.
        overlap: score / queryTerms.length,
      })),
    rarityOf(term) {
      const users = topicsUsing.get(term);
      return users === undefined ? null : 0.5 + Math.log(topics.size / users);
    },
  };
}
