import { stemmer } from 'stemmer';
import { RULING_IDS, type RulingId, RULINGS } from '../../rulebook/rulebook.js';
import { TERRITORIES } from '../../rules/map.js';
import type { Term } from './terms.js';
import { AS_TYPED, weightsOf } from './weights.js';

/** All that a question may be about. `uncovered` is Risk, but nothing that a ruling answers. */
export const SUBJECTS = [...RULING_IDS, 'uncovered', 'off-topic'] as const;

/** Beside a concept, the word that it was typed as and the pair that it is in say a little less. */
const LESSER = 0.7;
/** A long story's words each count for less, but for more in all than a short question's. */
const DAMPING = 0.5;

/** What a question holds that may tell one subject from another, and how much each counts. */
export function featuresOf(words: readonly string[], terms: readonly Term[]): Map<string, number> {
  const concepts = terms.map(({ concept }) => concept);
  const whole = new Set([
    ...concepts,
    ...(TERRITORIES.filter((it) => terms.some(({ name }) => name === it)).length === 2
      ? ['twonames']
      : []),
  ]);
  // Any question may end "in Risk", and those that no ruling answers most often do.
  const said = words.filter((word) => word !== 'risk');
  const typed = said.map(stemmer).flatMap((stem) => (whole.has(stem) ? [] : AS_TYPED + stem));
  const pairs = concepts.slice(1).map((concept, at) => `${concepts[at]}-${concept}`);
  const share = Math.max(1, terms.length) ** -DAMPING;
  return new Map([
    ...[...whole].map((it) => [it, share] as const),
    ...[...typed, ...pairs].map((it) => [it, share * LESSER] as const),
  ]);
}

/** Each of these subjects with the chance that the question is about it, likeliest first. */
export function rank<Subject extends string>(
  subjects: readonly Subject[],
  features: ReadonlyMap<string, number>,
) {
  const scores = new Map<string, number>();
  for (const [feature, share] of features) {
    for (const [id, weight] of weightsOf(feature)) {
      scores.set(id, (scores.get(id) ?? 0) + weight * share);
    }
  }
  const chances = chancesFrom(subjects.map((id) => scores.get(id) ?? 0));
  return subjects
    .map((id, at) => ({ id, chance: chances[at] ?? 0 }))
    .sort((one, other) => other.chance - one.chance);
}

/** What a question on a ruling may be about: the ruling as a whole, as "ties/", or a point, as "ties/sixes". */
export function casesUnder(id: RulingId): string[] {
  const points = Object.entries(RULINGS[id].points).filter(([, { mark }]) => mark !== 'meaning');
  return [`${id}/`, ...points.map(([point]) => `${id}/${point}`)];
}

export function chancesFrom(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, it) => sum + it);
  return odds.map((it) => it / total);
}
