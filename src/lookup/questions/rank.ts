import { stemmer } from 'stemmer';
import { RULING_IDS } from '../../rulebook/rulebook.js';
import { TERRITORIES } from '../../rules/map.js';
import type { Term } from './terms.js';
import { AS_TYPED, readWeights } from './weights.js';

/** All that a question may be about. `uncovered` is Risk, but nothing that a ruling answers. */
export const SUBJECTS = [...RULING_IDS, 'uncovered', 'off-topic'] as const;

/** Beside a concept, the word that it was typed as and the pair that it is in say a little less. */
const LESSER = 0.7;
/** A long story's words each count for less, but for more in all than a short question's. */
const DAMPING = 0.5;

let weights: ReturnType<typeof readWeights> | undefined;

/** What a question holds that may tell one subject from another, and how much each counts. */
export function featuresOf(words: readonly string[], terms: readonly Term[]): Map<string, number> {
  const concepts = terms.map(({ concept }) => concept);
  const whole = new Set([
    ...concepts,
    ...(TERRITORIES.filter((it) => terms.some(({ name }) => name === it)).length === 2
      ? ['twonames']
      : []),
  ]);
  const typed = words.map(stemmer).flatMap((stem) => (whole.has(stem) ? [] : AS_TYPED + stem));
  const pairs = concepts.slice(1).map((concept, at) => `${concepts[at]}-${concept}`);
  const share = Math.max(1, terms.length) ** -DAMPING;
  return new Map([
    ...[...whole].map((it) => [it, share] as const),
    ...[...typed, ...pairs].map((it) => [it, share * LESSER] as const),
  ]);
}

/** Every subject with the chance that the question is about it, likeliest first. */
export function rank(words: readonly string[], terms: readonly Term[]) {
  weights ??= readWeights();
  const scores = new Map<string, number>();
  for (const [feature, share] of featuresOf(words, terms)) {
    for (const [id, weight] of weights.get(feature) ?? []) {
      scores.set(id, (scores.get(id) ?? 0) + weight * share);
    }
  }
  const chances = chancesFrom(SUBJECTS.map((id) => scores.get(id) ?? 0));
  return SUBJECTS.map((id, at) => ({ id, chance: chances[at] ?? 0 })).sort(
    (one, other) => other.chance - one.chance,
  );
}

export function chancesFrom(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, it) => sum + it);
  return odds.map((it) => it / total);
}
