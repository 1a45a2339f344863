import { stemmer } from 'stemmer';
import { isRulingId, RULING_IDS, RULINGS } from '../../rulebook/rulebook.js';
import { TERRITORIES } from '../../rules/map.js';
import type { Term } from './terms.js';
import { AS_TYPED, weightsOf } from './weights.js';

/** All that a question may be about. `uncovered` is Risk, but nothing that a ruling answers. */
export const SUBJECTS = [...RULING_IDS, 'uncovered', 'off-topic'] as const;

type Subject = (typeof SUBJECTS)[number];

/** The share of its ruling's chance that a point needs, to open the answer. */
const CLEARLY_FITS = 0.4;
/** The weight of a word as typed, or of a pair of concepts, relative to a single concept. */
const LESSER = 0.7;
/** Features are scaled by (number of terms)^-DAMPING, so each word of a long text counts less. */
const DAMPING = 0.5;

/** The features of a question that the weights apply to, and how much each counts. */
export function featuresOf(words: readonly string[], terms: readonly Term[]): Map<string, number> {
  const concepts = terms.map(({ concept }) => concept);
  const whole = new Set([
    ...concepts,
    ...(TERRITORIES.filter((it) => terms.some(({ name }) => name === it)).length === 2
      ? ['twonames']
      : []),
  ]);
  // Drop "risk": any question may end "in Risk", but the weights would learn it as uncovered.
  const said = words.filter((word) => word !== 'risk');
  const typed = said.map(stemmer).flatMap((stem) => (whole.has(stem) ? [] : AS_TYPED + stem));
  const pairs = concepts.slice(1).map((concept, at) => `${concepts[at]}-${concept}`);
  const share = Math.max(1, terms.length) ** -DAMPING;
  return new Map([
    ...[...whole].map((it) => [it, share] as const),
    ...[...typed, ...pairs].map((it) => [it, share * LESSER] as const),
  ]);
}

/** The names of a subject's cases: the whole, as "ties/", and each point, as "ties/sixes". */
export function casesUnder(id: Subject): string[] {
  const points = isRulingId(id) ? Object.entries(RULINGS[id].points) : [];
  const cases = points.filter(([, { mark }]) => mark !== 'meaning');
  return [`${id}/`, ...cases.map(([point]) => `${id}/${point}`)];
}

/** A case scores by its own weights and its subject's together. */
export const CASES = SUBJECTS.flatMap((id) => casesUnder(id).map((name) => ({ id, name })));

/** Where each subject's cases lie in `CASES`. */
const SPANS = SUBJECTS.map((id) => ({
  id,
  from: CASES.findIndex((it) => it.id === id),
  names: casesUnder(id),
}));

/** Each subject with its chance and its likeliest point, the likeliest subject first. */
export function rank(features: ReadonlyMap<string, number>) {
  const scores = new Map<string, number>();
  for (const [feature, share] of features) {
    for (const [name, weight] of weightsOf(feature)) {
      scores.set(name, (scores.get(name) ?? 0) + weight * share);
    }
  }
  const chances = chancesFrom(
    CASES.map(({ id, name }) => (scores.get(id) ?? 0) + (scores.get(name) ?? 0)),
  );
  return SPANS.map(({ id, from, names }) => {
    const own = chances.slice(from, from + names.length);
    const chance = own.reduce((sum, it) => sum + it, 0);
    const best = Math.max(...own);
    const name = best >= CLEARLY_FITS * chance ? names[own.indexOf(best)] : undefined;
    return { id, chance, point: name?.slice(id.length + 1) ?? '' };
  }).sort((one, other) => other.chance - one.chance);
}

export function chancesFrom(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, it) => sum + it);
  return odds.map((it) => it / total);
}
