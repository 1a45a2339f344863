import { interpret } from '../../src/lookup/en/search.js';
import { markOf } from '../../src/rulebook/case.js';
import { editionOf } from '../../src/rules/edition.js';

/** What leads with no further tap: a point such as "ties/sixes", a tool, a ruling's own answer, or `null`. */
export function leadFor({ text, box = 'current' }) {
  const edition = editionOf(box);
  const [first] = interpret(text, edition.variant).readings;
  if (first?.kind !== 'rule' || first.closest) return null;
  const point = first.point && markOf(first, edition) && first.point;
  if (first.given && (first.isSideOpen || !point)) {
    return first.isOffered ? null : `${first.id}/tool`;
  }
  return point ? `${first.id}/${point}` : first.id;
}

/** Sorts yes-or-no questions by whether the lead is one of the `leads` that state their very case. */
export function scorePoints(cases) {
  const results = { stated: [], other: [], asked: [] };
  for (const it of cases) {
    const lead = leadFor(it);
    results[lead === null ? 'asked' : it.leads.includes(lead) ? 'stated' : 'other'].push({
      ...it,
      lead,
    });
  }
  return results;
}
