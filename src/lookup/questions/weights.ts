import { stemmer } from 'stemmer';
import { wordsOf } from '../spelling.js';
import WEIGHTS from './weights.txt?raw';

/** What `npm run train` wrote. Under its heading, a line is a topic, a weight, and the features that have it there. */
function lines() {
  return WEIGHTS.trim().split('\n').slice(1).map(wordsOf);
}

/** A feature that is a word as typed is written with this before it. */
export const AS_TYPED = '=';

export function weightedWords(): string[] {
  return lines().flatMap((line) =>
    line.flatMap((it) => (it.startsWith(AS_TYPED) ? it.slice(1) : [])),
  );
}

/** The stems that count for something as they are, so that no speller should change them. */
export function weightedStems(): string[] {
  return lines().flatMap(([, , ...features]) => features.filter((it) => /^[a-z]+$/.test(it)));
}

/** For each feature, what it adds to the score of each topic. */
export function readWeights(): Map<string, [topic: string, weight: number][]> {
  const weights = new Map<string, [string, number][]>();
  for (const [topic = '', weight, ...features] of lines()) {
    for (const written of features) {
      const feature = written.startsWith(AS_TYPED) ? AS_TYPED + stemmer(written.slice(1)) : written;
      weights.set(feature, [...(weights.get(feature) ?? []), [topic, Number(weight)]]);
    }
  }
  return weights;
}
