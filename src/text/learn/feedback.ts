import { ROLES, armies, dice, diceCovered, percent } from '../../rulebook/wording.js';
import { armiesToRoll, diceAllowed } from '../../rules/armies.js';
import type { Armies, Side } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import { TAUGHT, resolveExerciseRoll, type Exercise } from '../../tutor/learn/exercise.js';
import { matchupFor, pairingOf, solve } from '../../tutor/learn/solve.js';
import { facesRolled, reasonFor, verdictOf } from '../verdict.js';
import { beliefText } from './beliefs.js';
import { taskText } from './prompts.js';

export const feedbackText = {
  right: 'Right',
  rolled: 'Rolled',
  wrong: 'Not quite',
  diagnosed: 'Not quite: a common mistake',
  ambiguous: 'That answer could come from more than one mistake.',
  showMe: 'Show me',
  next: 'Next',
  retry: 'Try another',
};

/** Why the right answer is right. */
export function explanationOf(exercise: Exercise): string {
  switch (exercise.kind) {
    case 'announce':
    case 'judge-dice':
      return diceLimit(exercise.side, exercise.armies);
    case 'throw':
      return `${facesRolled(exercise.roll)}. Dice land in no order, so next they are paired.`;
    case 'pair':
      return `Highest first: ${taskText.pairing(pairingOf(resolveExerciseRoll(exercise.roll).pairs))}.`;
    case 'remove':
    case 'predict': {
      const roll = resolveExerciseRoll(exercise.roll);
      return `${reasonFor(roll)} ${verdictOf(roll.losses)}`;
    }
    case 'judge-look':
      return beliefText.truth('defender-looks-first');
    case 'judge-reroll':
      return rerollRule(exercise.side, exercise.expert);
    case 'move-in': {
      const limit = armies(Number(solve(exercise).right));
      return exercise.bound === 'least'
        ? `The last roll had ${dice(exercise.roll.attacker.length)}, so at least ${limit} must move in.`
        : `One army always stays behind, so at most ${limit} may move in.`;
    }
    case 'favorite': {
      const matchup = matchupFor(exercise.armies);
      return `At ${diceCovered(matchup.dice)}, the attacker wins ${percent(matchup.attackWins, 0)} of the pairs, and the defender ${percent(1 - matchup.attackWins, 0)}.`;
    }
    case 'hold': {
      const lost = (count: number) => percent(matchupFor(exercise.armies, count).attackWins, 0);
      return `Against this attack one die loses ${lost(1)} of its pairs, and two dice lose ${lost(2)}.`;
    }
  }
}

/** What is left to say once a belief has been corrected, if anything. */
export function upshotOf(exercise: Exercise): string | null {
  switch (exercise.kind) {
    case 'judge-dice':
    case 'judge-look':
    case 'judge-reroll':
      return null;
    default:
      return explanationOf(exercise);
  }
}

function diceLimit(side: Side, on: Armies): string {
  const limit = VARIANTS[TAUGHT].mostDice[side];
  if (on[side] > armiesToRoll(side, limit)) {
    return `However many armies there are, ${ROLES[side]} rolls ${dice(limit)} at most.`;
  }
  const most = dice(diceAllowed(side, on[side], VARIANTS[TAUGHT]));
  return side === 'attacker'
    ? `With ${armies(on.attacker)}, and one staying behind, the attacker rolls ${most} at most.`
    : `With ${armies(on.defender)}, and none held back, the defender rolls ${most} at most.`;
}

function rerollRule(side: Side, expert: boolean): string {
  if (side === 'defender') return 'No rule gives the defender a re-roll, whatever cards they hold.';
  return expert
    ? 'Under that optional rule the attacker may re-roll one die a roll, and keeps the card.'
    : 'In the standard game nobody re-rolls, card or no card.';
}
