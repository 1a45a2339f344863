import type { Face } from '../../rules/die.js';
import { resolveLegalRoll, type ResolvedRoll } from '../../rules/roll.js';
import type { Armies, BySide, Losses, Side } from '../../rules/side.js';

/** The dice as they landed, and the armies that they were thrown for. */
export interface ExerciseRoll extends BySide<readonly Face[]> {
  readonly armies: Armies;
}

export type RollExercise = { readonly roll: ExerciseRoll } & (
  | { readonly kind: 'throw' | 'pair' | 'remove' | 'predict' | 'judge-look' }
  | { readonly kind: 'judge-reroll'; readonly side: Side; readonly expert: boolean }
  | { readonly kind: 'move-in'; readonly bound: 'least' | 'most' }
);

export type ArmyExercise = { readonly armies: Armies } & (
  { readonly kind: 'announce'; readonly side: Side } | { readonly kind: 'favorite' | 'hold' }
);

/** A situation and what is asked about it. It holds no answer: `solve` works that out. */
export type Exercise = RollExercise | ArmyExercise;

/** By face, so that two equal dice can stand in for each other. */
export type Pairing = readonly BySide<Face>[];

/** A count of dice or armies, whether a move is allowed, the favorite, or who loses what. */
export type Option = number | boolean | Side | Losses;

export type Answer = Option | Pairing;

/** Lessons teach these rules, whatever variant is in force. */
export const TAUGHT = 'classic';

export function resolveExerciseRoll({ armies, ...faces }: ExerciseRoll): ResolvedRoll {
  return resolveLegalRoll({ faces, armies, variant: TAUGHT });
}

export function armiesIn(exercise: Exercise): Armies {
  return 'roll' in exercise ? exercise.roll.armies : exercise.armies;
}

export function isLosses(answer: Answer | null): answer is Losses {
  return answer instanceof Object && 'attacker' in answer;
}

export function isPairing(answer: Answer | null): answer is Pairing {
  return Array.isArray(answer);
}

export function sameAnswer(one: Answer, other: Answer): boolean {
  return keyOf(one) === keyOf(other);
}

/** Sorts the pairs, since the order in which they were made does not matter. */
function keyOf(answer: Answer): string {
  if (typeof answer !== 'object') return String(answer);
  return [answer]
    .flat()
    .map(({ attacker, defender }) => `${attacker}-${defender}`)
    .sort()
    .join();
}
