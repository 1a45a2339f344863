import type { ReactNode } from 'react';
import { addStyles } from '../../components/styles.js';
import { SIDE_LABELS } from '../../rulebook/wording.js';
import { EXAMPLE_LABELS, WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import { armiesIn, type Answer, type Exercise } from '../../tutor/learn/exercise.js';
import { pictureAnswered, pictureAsked } from '../../tutor/learn/pictures.js';
import css from './task.css?inline';

addStyles(css);

/** What every way of answering is given. It draws the board, its controls, and then `children`. */
export interface TaskProps {
  readonly exercise: Exercise;
  readonly answer: Answer | null;
  readonly onAnswer: (answer: Answer) => void;
  readonly children: ReactNode;
}

export function isWorkedExample(exercise: Exercise): boolean {
  return 'roll' in exercise && exercise.roll === WORKED_EXAMPLE;
}

export function boardFor(exercise: Exercise, answer: Answer | null) {
  return {
    picture: answer === null ? pictureAsked(exercise) : pictureAnswered(exercise),
    armies: armiesIn(exercise),
    labels: isWorkedExample(exercise) ? EXAMPLE_LABELS : SIDE_LABELS,
  };
}
