import { mostDiceFor } from '../../rules/armies.js';
import { bySide, countsOf, type BySide } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import {
  pictureAsThrown,
  pictureSettled,
  pictureSorted,
  pictureUnthrown,
  type Picture,
} from '../picture.js';
import { TAUGHT, resolveExerciseRoll, type ArmyExercise, type Exercise } from './exercise.js';

/** The board while an exercise is open. It shows nothing that is being asked for. */
export function pictureAsked(exercise: Exercise): Picture {
  if (!('roll' in exercise)) return pictureUnthrown(diceAsked(exercise));
  const { roll } = exercise;
  switch (exercise.kind) {
    case 'throw':
      return pictureUnthrown(countsOf(roll));
    case 'judge-look':
      return pictureAsThrown({ attacker: roll.attacker, defender: [] });
    case 'move-in':
      return pictureSettled(resolveExerciseRoll(roll));
    default:
      return pictureAsThrown(roll);
  }
}

/** The board after an answer. It shows the correct result, even if the answer was wrong. */
export function pictureAnswered(exercise: Exercise): Picture {
  if (!('roll' in exercise)) return pictureUnthrown(mostDice(exercise));
  switch (exercise.kind) {
    case 'throw':
      return pictureAsThrown(exercise.roll);
    case 'pair':
      return pictureSorted(resolveExerciseRoll(exercise.roll), 0, null);
    case 'remove':
    case 'predict':
      return pictureSettled(resolveExerciseRoll(exercise.roll));
    default:
      return pictureAsked(exercise);
  }
}

/** Brings the dice that the learner has paired, given by index, to the front of their rows. */
export function withPaired(picture: Picture, pairs: readonly BySide<number>[]): Picture {
  const dice = bySide((side) => {
    const shown = picture.dice[side];
    const order = [...new Set([...pairs.map((pair) => pair[side]), ...shown.keys()])];
    return shown.map((die) => ({ ...die, column: order.indexOf(die.index) }));
  });
  return { ...picture, dice };
}

function diceAsked(exercise: ArmyExercise): BySide<number> {
  switch (exercise.kind) {
    case 'announce':
      return { attacker: 0, defender: 0 };
    case 'hold':
      return { ...mostDice(exercise), defender: 0 };
    case 'favorite':
      return mostDice(exercise);
  }
}

function mostDice({ armies }: ArmyExercise): BySide<number> {
  return mostDiceFor(armies, VARIANTS[TAUGHT]);
}
