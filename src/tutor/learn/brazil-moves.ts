import { canMoveIn, mostDiceFor } from '../../rules/armies.js';
import { type Random, throwDice } from '../../rules/die.js';
import { bySide, type BySide } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import { standingIn, type Brazil, stageOf } from './brazil.js';
import { type Answer, type Exercise, TAUGHT } from './exercise.js';
import { grade } from './grade.js';
import { starsFor } from './progress.js';

/** The battle's current stage as an exercise, so that a mistake is diagnosed as in any lesson. */
export function exerciseIn(brazil: Brazil): Exercise {
  const { armies, log } = standingIn(brazil);
  const [stage, latest] = [stageOf(brazil), log.at(-1)];
  if (!latest || stage === 'announce' || stage === 'roll') {
    return { kind: 'announce', side: brazil.side, armies };
  }
  const roll = { ...latest.faces, armies: bySide((side) => armies[side] + latest.losses[side]) };
  return stage === 'remove' ? { kind: 'remove', roll } : { kind: 'move-in', bound: 'least', roll };
}

export function diceToThrow(brazil: Brazil): BySide<number> {
  const most = mostDiceFor(standingIn(brazil).armies, VARIANTS[TAUGHT]);
  return { ...most, [brazil.side]: brazil.announced ?? most[brazil.side] };
}

/** Applies the learner's answer. Any legal number of dice, or of armies moved in, is right. */
export function takeAnswer(brazil: Brazil, answer: Answer): Brazil {
  const exercise = exerciseIn(brazil);
  const wrong = (asked: Exercise) => ({
    ...brazil,
    mistake: { exercise: asked, answer },
    slips: brazil.slips + 1,
  });
  const right = { ...brazil, mistake: null };
  const count = Number(answer);
  switch (stageOf(brazil)) {
    case 'announce':
      return count <= diceToThrow(brazil)[brazil.side]
        ? { ...right, announced: count }
        : wrong(exercise);
    case 'remove':
      return grade(exercise, answer).isRight ? { ...right, isSettled: true } : wrong(exercise);
    case 'move-in': {
      const range = standingIn(brazil).moveIn;
      if (canMoveIn(count, range)) return { ...right, movedIn: count };
      const isTooMany =
        exercise.kind === 'move-in' && range !== null && Number(answer) > range.most;
      return wrong(isTooMany ? { ...exercise, bound: 'most' } : exercise);
    }
    default:
      return brazil;
  }
}

export function throwRound(brazil: Brazil, random: Random): Brazil {
  if (stageOf(brazil) !== 'roll') return brazil;
  const dice = diceToThrow(brazil);
  return {
    ...brazil,
    rounds: [...brazil.rounds, bySide((side) => throwDice(dice[side], random))],
    announced: null,
    isSettled: false,
  };
}

export function canStop(brazil: Brazil): boolean {
  return brazil.side === 'attacker' && brazil.rounds.length > 0 && stageOf(brazil) === 'announce';
}

export function callOff(brazil: Brazil): Brazil {
  return canStop(brazil) ? { ...brazil, calledOff: true, mistake: null } : brazil;
}

/** Calling the battle off costs a star, or two after only one roll, since less was practiced. */
export function starsOf({ slips, calledOff, rounds }: Brazil): number {
  return starsFor(slips + (calledOff ? (rounds.length > 1 ? 1 : 2) : 0));
}
