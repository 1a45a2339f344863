import { wordsOf } from '../spelling.js';
import { termsOf, wordsIn } from './terms.js';
import type { Cues } from './vocabulary/cues.js';

/** One parsed entry of the vocabulary. Spaces part its slots, and any one feature fills a slot. */
export interface Fragment {
  readonly slots: readonly (readonly Feature[])[];
  readonly isKeyword: boolean;
}

/** A term, or two terms in a row, joined by a hyphen. */
export type Feature = string;

/** A feature of a question, with the places of its terms. */
export interface Occurrence {
  readonly feature: Feature;
  readonly places: readonly number[];
}

export function fragmentsOf({ keywords, fragments }: Cues): Fragment[] {
  return [
    ...wordsOf(keywords).map((keyword) => ({ slots: slotsOf(keyword), isKeyword: true })),
    ...fragments.split(',').map((fragment) => ({ slots: slotsOf(fragment), isKeyword: false })),
  ].filter(({ slots }) => slots.length > 0);
}

export function occurrencesIn(terms: readonly string[]): Occurrence[] {
  return terms.flatMap((term, place) => [
    { feature: term, places: [place] },
    ...(place > 0 ? [{ feature: `${terms[place - 1]}-${term}`, places: [place - 1, place] }] : []),
  ]);
}

/** What fills each of the fragment's slots, leaving out the slots that nothing fills. */
export function fill({ slots }: Fragment, occurrences: readonly Occurrence[]): Occurrence[] {
  const used: Occurrence[] = [];
  for (const slot of slots) {
    const found = occurrences.find((it) => slot.includes(it.feature) && !used.includes(it));
    if (found) used.push(found);
  }
  return used;
}

function slotsOf(fragment: string): Feature[][] {
  return wordsOf(fragment).map((slot) =>
    slot.split('/').map((alternative) => termsOf(wordsIn(alternative)).join('-')),
  );
}
