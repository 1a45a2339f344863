import { ROLES, armies, dice, percent, withDice } from '../wording.js';
import { armiesToRoll, diceAllowed } from '../../../rules/armies.js';
import type { Armies, Side } from '../../../rules/side.js';
import { VARIANTS } from '../../../rules/variant.js';
import { TAUGHT, resolveExerciseRoll, type Exercise } from '../../../tutor/learn/exercise.js';
import { matchupFor, pairingOf, solve } from '../../../tutor/learn/solve.js';
import { facesRolled, reasonFor, verdictOf } from '../verdict.js';
import { beliefText } from './beliefs.js';
import { taskText } from './prompts.js';

export const feedbackText = {
  right: 'Richtig',
  wrong: 'Nicht ganz.',
  inFact: 'Richtig ist:',
  youSaid: (answer: string) => `Deine Antwort: ${answer}.`,
  ambiguous: 'Dahinter können verschiedene Fehler stecken.',
  showMe: 'Zeig es mir',
  next: 'Weiter',
  retry: 'Neuer Versuch',
};

export const demoText = {
  pairsWon: 'Anteil der Paare, die der Angreifer gewinnt',
  rolls: 'würfelt',
  waits: 'wartet',
  stays: 'bleibt zurück',
  mustMove: 'muss mit',
  mayMove: 'darf mit',
  rerolls: [
    { who: 'Der Verteidiger darf es nie.', may: false },
    { who: 'Im Standardspiel darf es auch der Angreifer nicht.', may: false },
    { who: 'Mit der Profi-Regel darf der Angreifer einen Würfel neu würfeln.', may: true },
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
      return `Die höchsten zuerst: ${taskText.pairing(pairingOf(resolveExerciseRoll(exercise.roll).pairs))}.`;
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
        ? `Nach einem Wurf mit ${withDice(exercise.roll.attacker.length)} muss der Angreifer mindestens ${limit} nachziehen.`
        : `Eine Einheit bleibt immer zurück, also darf der Angreifer höchstens ${limit} nachziehen.`;
    }
    case 'favorite': {
      const matchup = matchupFor(exercise.armies);
      return `Mit ${withDice(matchup.dice.attacker)} gegen ${matchup.dice.defender} gewinnt der Angreifer ${percent(matchup.attackWins, 0)} der Paare und der Verteidiger ${percent(1 - matchup.attackWins, 0)}.`;
    }
    case 'hold': {
      const lost = (count: number) => percent(matchupFor(exercise.armies, count).attackWins, 0);
      return `Gegen diesen Angriff verliert ein Würfel ${lost(1)} seiner Paare, zwei Würfel verlieren ${lost(2)}.`;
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
    return `Auch mit noch so vielen Einheiten wirft ${ROLES[side]} höchstens ${dice(limit)}.`;
  }
  const most = dice(diceAllowed(side, on[side], VARIANTS[TAUGHT]));
  return side === 'attacker'
    ? `Von ${armies(on.attacker)} bleibt eine zurück, also gibt es höchstens ${most}.`
    : `Jede verteidigende Einheit bringt einen Würfel, also gibt es höchstens ${most}.`;
}

function rerollRule(side: Side, expert: boolean): string {
  if (side === 'defender') return 'Keine Karte erlaubt dem Verteidiger jemals, neu zu würfeln.';
  return expert
    ? 'Mit dieser optionalen Regel darf der Angreifer pro Wurf einen Würfel neu würfeln und behält die Karte.'
    : 'Im Standardspiel würfelt niemand neu, ob mit oder ohne Karte.';
}
