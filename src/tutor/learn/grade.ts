import { isMapMistake, type MapExercise } from '../map/mistakes.js';
import { foulIn } from '../map/moves.js';
import { BELIEF_IDS, type BeliefId } from './belief.js';
import { sameAnswer, type Answer, type Exercise } from './exercise.js';
import { solve } from './solve.js';

export interface Grade {
  readonly isRight: boolean;
  /** Every belief that leads to this wrong answer. */
  readonly suspects: readonly BeliefId[];
  /** The belief that the answer reveals. `null` unless there is exactly one suspect. */
  readonly shown: BeliefId | null;
}

export function grade(exercise: Exercise | MapExercise, answer: Answer): Grade {
  if (exercise.kind === 'judge-move') {
    const foul = foulIn(exercise.play, exercise.move, null);
    const shown = answer === true && isMapMistake(foul) ? foul : null;
    return { isRight: answer === (foul === null), suspects: shown ? [shown] : [], shown };
  }
  const { right, believed } = solve(exercise);
  const isRight = sameAnswer(answer, right);
  const suspects = isRight
    ? []
    : BELIEF_IDS.filter((id) => sameAnswer(answer, believed[id] ?? right));
  const [only = null] = suspects.length === 1 ? suspects : [];
  return { isRight, suspects, shown: only };
}

/** Whether this belief leads to a wrong answer that no other belief leads to. */
export function exposes(exercise: Exercise, belief: BeliefId): boolean {
  const { right, believed } = solve(exercise);
  return grade(exercise, believed[belief] ?? right).shown === belief;
}
