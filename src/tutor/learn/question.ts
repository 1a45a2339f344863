import { countTo } from '../../rules/armies.js';
import type { Random } from '../../rules/die.js';
import { SIDES, type Losses } from '../../rules/side.js';
import { isMapMistake, MAP_MISTAKES, type MapExercise, type MapMistake } from '../map/mistakes.js';
import type { BeliefId } from './belief.js';
import { between, shuffle } from './chance.js';
import { isLosses, sameAnswer, type Answer, type Exercise, type Option } from './exercise.js';
import { anotherLike, probeFor } from './generate.js';
import { grade } from './grade.js';
import { solve } from './solve.js';

/** An exercise as it is put to the learner. */
export interface Question {
  readonly exercise: Exercise | MapExercise;
  /** The belief that the exercise was chosen to test. */
  readonly aim: BeliefId | null;
  /** In the order shown; none for an exercise that is done on the board. */
  readonly options: readonly Option[];
}

export interface Attempt {
  readonly question: Question;
  readonly answer: Answer;
}

const FEWEST_PREDICTIONS = 4;
const USUAL_LOSSES: readonly Losses[] = [
  { attacker: 1, defender: 0 },
  { attacker: 0, defender: 1 },
  { attacker: 1, defender: 1 },
  { attacker: 2, defender: 0 },
  { attacker: 0, defender: 2 },
];

export function pose(exercise: Exercise, aim: BeliefId | null, random: Random): Question {
  return { exercise, aim, options: optionsFor(exercise, random) };
}

export function questionOn(belief: BeliefId, random: Random): Question {
  if (!isMapMistake(belief)) return pose(probeFor(belief, random), belief, random);
  // Now and then the move is allowed, so that "Not allowed" is not always the answer.
  return poseOnMap(belief, between(1, 4, random) === 1);
}

function poseOnMap(mistake: MapMistake, isAllowed: boolean): Question {
  const { play, moves } = MAP_MISTAKES[mistake];
  const [foul, fair] = moves;
  const exercise: MapExercise = { kind: 'judge-move', play, move: isAllowed ? fair : foul };
  return { exercise, aim: isAllowed ? null : mistake, options: [] };
}

/** The question to ask after a wrong answer. If several beliefs explain it, this tells them apart. */
export function followUp({ question, answer }: Attempt, random: Random): Question {
  if (question.exercise.kind === 'judge-move') return question;
  const { suspects } = grade(question.exercise, answer);
  const aim = suspects.find((id) => id === question.aim) ?? suspects[0] ?? question.aim;
  return pose(anotherLike(question.exercise, aim, random), aim, random);
}

/** Counts keep their natural order. The rest are shuffled, so that a position gives nothing away. */
function optionsFor(exercise: Exercise, random: Random): Option[] {
  switch (exercise.kind) {
    case 'throw':
    case 'pair':
    case 'remove':
      return [];
    case 'announce':
      return countTo(3);
    case 'move-in':
      return countTo(exercise.roll.armies.attacker);
    case 'hold':
      return shuffle(countTo(2), random);
    case 'favorite':
      return shuffle(SIDES, random);
    case 'judge-look':
    case 'judge-reroll':
      return shuffle([true, false], random);
    case 'predict':
      return shuffle(predictionsFor(exercise, random), random);
  }
}

/** The right losses and those that each misconception predicts, padded with other plausible ones. */
function predictionsFor(exercise: Exercise, random: Random): Losses[] {
  const { right, believed } = solve(exercise);
  const held = distinct([right, ...Object.values(believed)].filter(isLosses));
  const padded = distinct([...held, ...shuffle(USUAL_LOSSES, random)]);
  return padded.slice(0, Math.max(held.length, FEWEST_PREDICTIONS));
}

function distinct(all: readonly Losses[]): Losses[] {
  return all.filter((one, at) => all.findIndex((other) => sameAnswer(one, other)) === at);
}
