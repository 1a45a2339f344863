import type { Random } from '../../rules/die.js';
import { BELIEFS, TAUGHT_MISCONCEPTIONS, type DiceBelief } from './belief.js';
import { drawUntil, shuffle } from './chance.js';
import { grade } from './grade.js';
import type { Score } from './progress.js';
import { questionOn, type Attempt, type Question } from './question.js';

export const CHECKED_BELIEFS: readonly DiceBelief[] = [
  ...TAUGHT_MISCONCEPTIONS,
  'three-armies-roll-three',
  'one-army-moves-in',
];

/** `tripping`: an answer showed the belief. `unsettled`: its question was missed in another way. */
export type Finding = 'mastered' | 'tripping' | 'unsettled';

export function finalCheck(random: Random): Question[] {
  // The check is about dice, so it should not open with the question on the re-roll card.
  const order = drawUntil(
    () => shuffle(CHECKED_BELIEFS, random),
    ([first]) => first !== 'defender-rerolls',
  );
  return order.map((belief) => questionOn(belief, random));
}

export function scoreOf(attempts: readonly Attempt[]): Score {
  return {
    right: gradeAll(attempts).filter(({ isRight }) => isRight).length,
    asked: attempts.length,
  };
}

export function findingsOf(attempts: readonly Attempt[]): Record<Finding, DiceBelief[]> {
  const grades = gradeAll(attempts);
  const findingOn = (belief: DiceBelief): Finding => {
    if (grades.some(({ shown }) => shown === belief)) return 'tripping';
    return grades.some(({ aim, isRight }) => aim === belief && isRight) ? 'mastered' : 'unsettled';
  };
  const found = (finding: Finding) => CHECKED_BELIEFS.filter((id) => findingOn(id) === finding);
  const [tripping, unsettled] = [found('tripping'), found('unsettled')];
  // Two beliefs can share a ruling. If either was missed, the other is not listed as mastered.
  const missed = [...tripping, ...unsettled].map((id) => BELIEFS[id].ruling);
  const mastered = found('mastered').filter((id) => !missed.includes(BELIEFS[id].ruling));
  return { tripping, unsettled, mastered };
}

function gradeAll(attempts: readonly Attempt[]) {
  return attempts.map(({ question: { exercise, aim }, answer }) => ({
    ...grade(exercise, answer),
    aim,
  }));
}
