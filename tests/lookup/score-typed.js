import { isDeepStrictEqual } from 'node:util';
import { interpret } from '../../src/lookup/interpret.js';
import { rulesNamedIn } from '../../src/lookup/named-rules.js';
import { RULINGS } from '../../src/rulebook/rulebook.js';
import { editionOf } from '../../src/rules/box.js';
import { workOut } from '../../src/text/work-out.js';

/** The verdict's or figure's source that the screen shows with no further tap, or `null`. */
export function sureAnswerTo(text) {
  const edition = rulesNamedIn(text, editionOf(null)) ?? editionOf(null);
  const [first] = interpret(text, edition.variant).readings;
  if (!first || first.closest) return null;
  if (first.kind !== 'rule') return { reading: comparable(first) };

  const { tool } = RULINGS[first.id];
  const { answer, armies } = tool && first.given ? workOut(tool, first.given, edition) : {};
  if (!answer) return null;
  if (tool === 'card-set') return { isSet: !/\bnot\b/.test(answer) };
  if (tool !== 'borders') return { armies };
  return first.given.places.length === 2 ? { areNeighbors: !/\bnot\b/.test(answer) } : { answer };
}

/** Dice compare in any order. */
function comparable({ kind, attacker, defender, defenders, stopAt }) {
  const sorted = (it) => (Array.isArray(it) ? it.toSorted((one, other) => other - one) : it);
  return { kind, attacker: sorted(attacker), defender: sorted(defender), defenders, stopAt };
}

/** Sorts cases into those answered right, answered wrong, and withheld. */
export function scoreTyped(cases) {
  const results = { right: [], wrong: [], withheld: [] };
  for (const { text, first, reading = first, voice: _, ...figure } of cases) {
    const wanted = reading ? { reading: comparable(reading) } : figure;
    const got = sureAnswerTo(text);
    const outcome = got === null ? 'withheld' : isDeepStrictEqual(got, wanted) ? 'right' : 'wrong';
    results[outcome].push({ text, wanted, got });
  }
  return results;
}
