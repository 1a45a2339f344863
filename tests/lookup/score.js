import { isDeepStrictEqual } from 'node:util';

/** Each figure as the cases that it counts and those among them that fail. */
export function score(cases, lookUp) {
  const results = cases.map((it) => ({ ...it, readings: lookUp(it.text, it) }));
  const notations = results.filter((it) => !it.accept);
  const questions = results.filter((it) => it.accept?.length > 0);
  const offTopic = results.filter((it) => it.accept?.length === 0);
  return {
    'notation read right': figure(notations, isReadRight),
    'notation never wrong without an alternative': figure(notations, offersRightOrNothing),
    'right ruling first': figure(questions, (it) => isAnsweredWithin(1, it)),
    'right ruling in the first three': figure(questions, (it) => isAnsweredWithin(3, it)),
    'off-topic refused': figure(offTopic, (it) => it.readings.length === 0),
  };
}

function figure(results, passes) {
  const misses = results.filter((result) => !passes(result));
  return { total: results.length, share: 1 - misses.length / results.length, misses };
}

function isReadRight({ first, includes, readings }) {
  return first ? matches(readings[0], first) : includes.every((it) => offers(readings, it));
}

function offersRightOrNothing({ first, includes = [first], readings }) {
  const numeric = readings.filter(({ kind }) => kind !== 'rule');
  return numeric.length === 0 || includes.some((it) => offers(numeric, it));
}

function isAnsweredWithin(places, { accept, readings }) {
  return readings.slice(0, places).some(({ id }) => accept.includes(id));
}

function offers(readings, expected) {
  return readings.some((reading) => matches(reading, expected));
}

function matches(reading, expected) {
  return Object.keys(expected).every((key) => isDeepStrictEqual(reading?.[key], expected[key]));
}
