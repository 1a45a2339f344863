import { stemmer } from 'stemmer';
import { wordsOf } from '../spelling.js';
import WEIGHTS from './weights.txt?raw';

/** The prefix of a feature that is a word as typed, as opposed to a concept. */
export const AS_TYPED = '=';

/** Written in place of a weight, on a line that lists the words that a ruling uses most. */
export const OWN_WORDS = 'uses';

let read: ReturnType<typeof readWeights> | undefined;
const loadWeights = () => (read ??= readWeights());

/** What a feature adds to the score of each subject. */
export function weightsOf(feature: string): readonly [subject: string, weight: number][] {
  return loadWeights().weights.get(feature) ?? [];
}

/** The ruling whose own question and points use a concept most. Only a word of the game has one. */
export function rulingUsing(concept: string): string | undefined {
  return loadWeights().users.get(concept);
}

export function weightedWords(): string[] {
  return loadWeights().written.flatMap((it) => (it.startsWith(AS_TYPED) ? it.slice(1) : []));
}

/** The stems that have weights, which spelling correction must leave alone. */
export function weightedStems(): string[] {
  return loadWeights().written.filter((it) => /^[a-z]+$/.test(it));
}

/**
 * Parses what `npm run train` wrote. Each line after the heading is a subject, a weight, and the
 * features that have that weight for that subject.
 */
function readWeights() {
  const lines = WEIGHTS.trim().split('\n').slice(1).map(wordsOf);
  const weights = new Map<string, [string, number][]>();
  const users = new Map<string, string>();
  for (const [subject = '', weight, ...features] of lines) {
    for (const it of features) {
      const feature = it.startsWith(AS_TYPED) ? AS_TYPED + stemmer(it.slice(1)) : it;
      if (weight === OWN_WORDS) users.set(feature, subject);
      else weights.set(feature, [...(weights.get(feature) ?? []), [subject, Number(weight)]]);
    }
  }
  return { weights, users, written: [...new Set(lines.flatMap((line) => line.slice(2)))] };
}
