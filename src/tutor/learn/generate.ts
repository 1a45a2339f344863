import { WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import { mostDiceFor } from '../../rules/armies.js';
import { throwDice, type Random } from '../../rules/die.js';
import { type Armies, bySide, SIDES } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import { BELIEF_IDS, type BeliefId } from './belief.js';
import { between, drawUntil, oneOf } from './chance.js';
import {
  type Exercise,
  type ExerciseRoll,
  resolveExerciseRoll,
  type RollExercise,
  TAUGHT,
} from './exercise.js';
import { exposes } from './grade.js';
import { solve } from './solve.js';

/** As many as the board has figures for. */
const MOST_ARMIES = 5;
/** Enough armies to cover the losses that any misconception predicts. */
const AMPLE: Armies = { attacker: MOST_ARMIES, defender: 3 };

const roll = WORKED_EXAMPLE;
const { armies } = roll;

/** What to ask about each belief that is not about losses. The dice and armies are drawn anew. */
const PATTERNS: Partial<Record<BeliefId, Exercise>> = {
  'defender-rerolls': { kind: 'judge-reroll', side: 'defender', expert: true, roll },
  'three-armies-roll-three': { kind: 'announce', side: 'attacker', armies },
  'defender-keeps-one-back': { kind: 'announce', side: 'defender', armies },
  'defender-looks-first': { kind: 'judge-look', roll },
  'one-army-moves-in': { kind: 'move-in', bound: 'least', roll },
  'defender-is-favorite': { kind: 'favorite', armies },
  'one-die-holds-better': { kind: 'hold', armies },
};

/** A new exercise on which this belief gives a wrong answer that no other belief gives. */
export function probeFor(belief: BeliefId, random: Random): Exercise {
  const pattern = PATTERNS[belief] ?? { kind: oneOf(['remove', 'predict'] as const, random), roll };
  return drawUntil(
    () => redraw(pattern, random),
    (drawn) => exposes(drawn, belief),
  );
}

/**
 * The same task with other dice or armies, chosen to expose the belief if one is given. It is no
 * harder than the one missed, unless that one could not tell the belief from others.
 */
export function anotherLike(exercise: Exercise, belief: BeliefId | null, random: Random): Exercise {
  const keepsShape = belief === null || exposes(exercise, belief);
  return drawUntil(
    () => redraw(exercise, random),
    (drawn) =>
      (!keepsShape || shapeOf(drawn) === shapeOf(exercise)) &&
      JSON.stringify(drawn) !== JSON.stringify(exercise) &&
      (belief === null || exposes(drawn, belief)),
  );
}

/** A lesson's exercises with new dice, on which the same pairs are won and the same beliefs show. */
export function varyExercises(exercises: readonly Exercise[], random: Random): Exercise[] {
  const drawn = new Map<ExerciseRoll, ExerciseRoll>();
  return exercises.map((exercise) => {
    if (!('roll' in exercise)) return exercise;
    const sample = exercise.roll;
    // Exercises that shared a sample roll also share the new roll.
    const sharers = exercises.flatMap((it) => ('roll' in it && it.roll === sample ? it : []));
    const thrown = drawn.get(sample) ?? rollLike(sample, sharers, random);
    drawn.set(sample, thrown);
    return { ...exercise, roll: thrown };
  });
}

function rollLike(
  sample: ExerciseRoll,
  exercises: readonly RollExercise[],
  random: Random,
): ExerciseRoll {
  const resultOf = (thrown: ExerciseRoll) =>
    [
      ...resolveExerciseRoll(thrown).pairs.map(({ winner, tie }) => (tie ? 'tie' : winner)),
      ...SIDES.map((side) => new Set(thrown[side]).size),
    ].join();
  const beliefsOn = (thrown: ExerciseRoll) =>
    exercises.map((it) => beliefsExposedBy({ ...it, roll: thrown })).join(';');
  const [result, beliefs] = [resultOf(sample), beliefsOn(sample)];
  return drawUntil(
    () => ({ ...sample, ...bySide((side) => throwDice(sample[side].length, random)) }),
    (thrown) => resultOf(thrown) === result && beliefsOn(thrown) === beliefs,
  );
}

function beliefsExposedBy(exercise: Exercise): BeliefId[] {
  const { believed } = solve(exercise);
  return BELIEF_IDS.filter((id) => id in believed && exposes(exercise, id));
}

/** A key that is equal for two exercises of one kind if they teach the same thing. */
function shapeOf(exercise: Exercise): string {
  if (exercise.kind === 'favorite') return JSON.stringify(solve(exercise).right);
  if (exercise.kind !== 'remove' && exercise.kind !== 'predict') return '';
  const { faces, pairs } = resolveExerciseRoll(exercise.roll);
  return [
    faces.attacker.length,
    faces.defender.length,
    pairs.filter((pair) => pair.tie).length,
  ].join();
}

function redraw(exercise: Exercise, random: Random): Exercise {
  const armiesFrom = (least: Armies) => bySide((side) => between(least[side], MOST_ARMIES, random));
  switch (exercise.kind) {
    case 'announce':
    case 'favorite':
      return { ...exercise, armies: armiesFrom({ attacker: 2, defender: 2 }) };
    case 'hold':
      return { ...exercise, armies: armiesFrom({ attacker: 4, defender: 2 }) };
    case 'move-in':
      return { ...exercise, roll: capture(random) };
    case 'judge-reroll': {
      const hurts = (thrown: ExerciseRoll) => resolveExerciseRoll(thrown).losses[exercise.side] > 0;
      return { ...exercise, roll: drawUntil(() => rollFor(AMPLE, random), hurts) };
    }
    case 'pair': {
      const hasChoice = (thrown: ExerciseRoll) => resolveExerciseRoll(thrown).pairs.length > 1;
      return { ...exercise, roll: drawUntil(() => rollFor(AMPLE, random), hasChoice) };
    }
    default:
      return { ...exercise, roll: rollFor(AMPLE, random) };
  }
}

function capture(random: Random): ExerciseRoll {
  return drawUntil(
    () => rollFor({ attacker: MOST_ARMIES, defender: between(1, 2, random) }, random),
    (thrown) => resolveExerciseRoll(thrown).moveIn !== null,
  );
}

function rollFor(on: Armies, random: Random): ExerciseRoll {
  const most = mostDiceFor(on, VARIANTS[TAUGHT]);
  return { ...bySide((side) => throwDice(between(1, most[side], random), random)), armies: on };
}
