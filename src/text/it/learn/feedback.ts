import { ROLES, armies, dice, diceCovered, thePercent } from '../wording.js';
import { armiesToRoll, diceAllowed } from '../../../rules/armies.js';
import type { Armies, Side } from '../../../rules/side.js';
import { VARIANTS } from '../../../rules/variant.js';
import { TAUGHT, resolveExerciseRoll, type Exercise } from '../../../tutor/learn/exercise.js';
import { matchupFor, pairingOf, solve } from '../../../tutor/learn/solve.js';
import { facesRolled, reasonFor, verdictOf } from '../verdict.js';
import { beliefText } from './beliefs.js';
import { taskText } from './prompts.js';

export const feedbackText = {
  right: 'Giusto',
  wrong: 'Non proprio.',
  inFact: 'In realtà:',
  youSaid: (answer: string) => `Hai risposto: ${answer.toLowerCase()}.`,
  ambiguous: 'Ci si può arrivare con errori diversi.',
  showMe: 'Fammi vedere',
  next: 'Avanti',
  retry: 'Provane un’altra',
};

export const demoText = {
  pairsWon: 'Quota di confronti vinti dall’attaccante',
  rolls: 'lancia',
  waits: 'aspetta',
  stays: 'resta indietro',
  mustMove: 'deve entrare',
  mayMove: 'può entrare',
  rerolls: [
    { who: 'Il difensore non può mai.', may: false },
    { who: 'Nel gioco standard l’attaccante non può.', may: false },
    { who: 'Con la regola per esperti l’attaccante può rilanciare un dado.', may: true },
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
      return `Si parte dai più alti: ${taskText.pairing(pairingOf(resolveExerciseRoll(exercise.roll).pairs))}.`;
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
        ? `Dopo un lancio con ${dice(exercise.roll.attacker.length)}, si deve occupare con almeno ${limit}.`
        : `Un’armata resta sempre indietro, quindi si può occupare al massimo con ${limit}.`;
    }
    case 'favorite': {
      const matchup = matchupFor(exercise.armies);
      return `Con ${diceCovered(matchup.dice)}, l’attaccante vince ${thePercent(matchup.attackWins)} dei confronti e il difensore ${thePercent(1 - matchup.attackWins)}.`;
    }
    case 'hold': {
      const lost = (count: number) => thePercent(matchupFor(exercise.armies, count).attackWins);
      return `Contro questo attacco un dado perde ${lost(1)} dei confronti, e due dadi ne perdono ${lost(2)}.`;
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
    return `Per quante armate abbia, ${ROLES[side]} lancia al massimo ${dice(limit)}.`;
  }
  const most = dice(diceAllowed(side, on[side], VARIANTS[TAUGHT]));
  return side === 'attacker'
    ? `Su ${armies(on.attacker)} una resta indietro, quindi il massimo è ${most}.`
    : `Ogni armata in difesa vale un dado, quindi il massimo è ${most}.`;
}

function rerollRule(side: Side, expert: boolean): string {
  if (side === 'defender') return 'Nessuna carta permette mai al difensore di rilanciare.';
  return expert
    ? 'Con quella regola facoltativa l’attaccante può rilanciare un dado a ogni lancio, e si tiene la carta.'
    : 'Nel gioco standard nessuno rilancia, con o senza carta.';
}
