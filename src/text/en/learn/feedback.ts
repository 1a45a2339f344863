import { ROLES, armies, dice, diceCovered, percent } from '../wording.js';
import { armiesToRoll, diceAllowed } from '../../../rules/armies.js';
import type { Armies, Side } from '../../../rules/side.js';
import { VARIANTS } from '../../../rules/variant.js';
import { TAUGHT, resolveExerciseRoll, type Exercise } from '../../../tutor/learn/exercise.js';
import { matchupFor, pairingOf, solve } from '../../../tutor/learn/solve.js';
import { facesRolled, reasonFor, verdictOf } from '../verdict.js';
import { beliefText } from './beliefs.js';
import { taskText } from './prompts.js';

export const feedbackText = {
  right: 'Right',
  wrong: 'Not quite.',
  inFact: 'In fact:',
  youSaid: (answer: string) => `You said: ${answer.toLowerCase()}.`,
  ambiguous: 'Several mistakes lead there.',
  showMe: 'Show me',
  next: 'Next',
  retry: 'Try another',
};

export const demoText = {
  pairsWon: 'Share of pairs that the attacker wins',
  rolls: 'rolls',
  waits: 'waits',
  stays: 'stays behind',
  mustMove: 'must move',
  mayMove: 'may move',
  rerolls: [
    { who: 'A defender never can.', may: false },
    { who: 'An attacker cannot, in the standard game.', may: false },
    { who: 'An attacker can re-roll one die under the expert rule.', may: true },
  ],
};

/** Why the right answer is right. */
export function explanationOf(exercise: Exercise): string {
  switch (exercise.kind) {
    case 'announce':
      return diceLimit(exercise.side, exercise.armies);
    case 'throw':
      return `${facesRolled(exercise.roll)}.`;
    case 'pair':
      return `Highest first: ${taskText.pairing(pairingOf(resolveExerciseRoll(exercise.roll).pairs))}.`;
    case 'remove':
    case 'predict':
      return reasonFor(resolveExerciseRoll(exercise.roll));
    case 'judge-look':
      return beliefText.truth('defender-looks-first');
    case 'judge-reroll':
      return rerollRule(exercise.side, exercise.expert);
    case 'move-in': {
      const limit = armies(Number(solve(exercise).right));
      return exercise.bound === 'least'
        ? `After ${dice(exercise.roll.attacker.length)}, at least ${limit} must move in.`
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

/** What is left to say, if anything, once a belief has been corrected and the board shows why. */
export function upshotOf(exercise: Exercise): string | null {
  switch (exercise.kind) {
    case 'judge-look':
    case 'judge-reroll':
      return null;
    case 'remove':
    case 'predict':
      return verdictOf(resolveExerciseRoll(exercise.roll).losses);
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
    ? `One army stays behind, so the limit is ${most}.`
    : `With ${armies(on.defender)}, the limit is ${most}.`;
}

function rerollRule(side: Side, expert: boolean): string {
  if (side === 'defender') return 'A defender can never re-roll.';
  return expert
    ? 'Under that optional rule the attacker may re-roll one die a roll, and keeps the card.'
    : 'In the standard game nobody re-rolls, card or no card.';
}
