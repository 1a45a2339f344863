import { isDeepStrictEqual } from 'node:util';

/** Each figure as the cases that it counts and those among them that fail. */
export function score(cases, lookUp) {
  const results = cases.map((it) => ({ ...it, readings: lookUp(it.text, it) }));
  const notations = results.filter((it) => !it.accept);
  const questions = results.filter((it) => it.accept?.length > 0);
  const offTopic = results.filter((it) => it.accept?.length === 0);
  return {
    'notation read right': figure(notations, isReadRight),
    'right ruling first': figure(questions, (it) => isAnsweredWithin(1, it)),
    'right ruling in the first three': figure(questions, (it) => isAnsweredWithin(3, it)),
    'right and sure': figure(questions, (it) => isSure(it) && isAnsweredWithin(1, it)),
    'wrong and sure': faults(questions, (it) => isSure(it) && !isAnsweredWithin(1, it)),
    'off-topic given no sure ruling': figure(offTopic, isLeftUnanswered),
    'off-topic offered nothing': figure(offTopic, ({ readings }) => readings.length === 0),
  };
}

function figure(results, passes) {
  const misses = results.filter((result) => !passes(result));
  return { total: results.length, share: 1 - misses.length / results.length, misses };
}

/** A figure that should be low: its share is of the cases that fail. */
function faults(results, fails) {
  const misses = results.filter(fails);
  return { total: results.length, share: misses.length / results.length, misses };
}

/** A question taken for a roll or a battle is answered with no doubt shown, so that counts too. */
function isSure({ readings: [first] }) {
  return first !== undefined && !first.closest;
}

/** `tolerate` lists the rulings that do no harm. */
function isLeftUnanswered({ tolerate = [], readings: [first] }) {
  return first === undefined || first.closest === true || tolerate.includes(first.id);
}

function isReadRight({ first, includes, readings }) {
  return first ? matches(readings[0], first) : includes.every((it) => offers(readings, it));
}

function isAnsweredWithin(places, { accept, readings }) {
  return readings.slice(0, places).some(({ id, kind }) => accept.includes(id ?? kind));
}

function offers(readings, expected) {
  return readings.some((reading) => matches(reading, expected));
}

function matches(reading, expected) {
  return Object.keys(expected).every((key) => isDeepStrictEqual(reading?.[key], expected[key]));
}
