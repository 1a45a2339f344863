import { isDeepStrictEqual } from 'node:util';
import { interpret } from '../../src/lookup/en/search.js';
import { rulesNamedIn } from '../../src/lookup/named-rules.js';
import { RULINGS } from '../../src/rulebook/rulebook.js';
import { workOut } from '../../src/rulebook/tools.js';
import { editionOf } from '../../src/rules/edition.js';

/** The verdict's or figure's source that the screen shows with no further tap, or `null`. */
export function sureAnswerTo(text) {
  const edition = rulesNamedIn(text, editionOf(null)) ?? editionOf(null);
  const [first] = interpret(text, edition.variant).readings;
  if (!first || first.closest || first.isOffered) return null;
  if (first.kind !== 'rule') return { reading: comparable(first) };

  const { tool } = RULINGS[first.id];
  const result = tool && first.given ? workOut(tool, first.given, edition) : {};
  if (result.kind === 'hand') return { isSet: result.isSet };
  if (result.kind === 'borders') return { areNeighbors: result.neighbors.includes(result.other) };
  return result.armies === undefined ? null : { armies: result.armies };
}

/** Dice compare in any order. */
function comparable({ kind, attacker, defender, defenders, stopAt }) {
  const sorted = (it) => (Array.isArray(it) ? it.toSorted((one, other) => other - one) : it);
  return { kind, attacker: sorted(attacker), defender: sorted(defender), defenders, stopAt };
}

/** Whether the right fight is the sure one, or among the three that are offered. */
export function isOffered(text, reading) {
  const edition = rulesNamedIn(text, editionOf(null)) ?? editionOf(null);
  const offered = interpret(text, edition.variant).readings.slice(0, 3);
  return offered.some((it) => isDeepStrictEqual(comparable(it), comparable(reading)));
}

/** Sorts cases into those answered right, answered wrong and asked about, and lists the fights that are not offered. */
export function scoreTyped(cases) {
  const results = { right: [], wrong: [], asked: [], fights: [], unoffered: [] };
  for (const { text, first, reading = first, voice: _, ...figure } of cases) {
    const wanted = reading ? { reading: comparable(reading) } : figure;
    const got = sureAnswerTo(text);
    const outcome = got === null ? 'asked' : isDeepStrictEqual(got, wanted) ? 'right' : 'wrong';
    const result = { text, wanted, got };
    results[outcome].push(result);
    if (reading) results.fights.push(result);
    if (reading && outcome !== 'right' && !isOffered(text, reading)) results.unoffered.push(result);
  }
  return results;
}
