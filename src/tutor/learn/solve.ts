import { matchupOf, type Matchup } from '../../odds/matchups.js';
import { armiesAfter, diceAllowed, mostDiceFor, moveInRange } from '../../rules/armies.js';
import { objectionTo } from '../../rules/expert.js';
import { pairUp, type Pair } from '../../rules/pair.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { bySide, type Armies, type Side } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import { MISCONCEPTIONS } from '../misconception.js';
import { TAUGHT_MISCONCEPTIONS, type BeliefId } from './belief.js';
import {
  resolveExerciseRoll,
  TAUGHT,
  type Answer,
  type ArmyExercise,
  type Exercise,
  type Pairing,
  type RollExercise,
} from './exercise.js';

interface Solution {
  readonly right: Answer;
  /** The answer that each relevant false belief leads to. It can be right by luck. */
  readonly believed: Readonly<Partial<Record<BeliefId, Answer | null>>>;
}

const RULES = VARIANTS[TAUGHT];

export function solve(exercise: Exercise): Solution {
  return 'roll' in exercise
    ? solveRoll(exercise, resolveExerciseRoll(exercise.roll))
    : solveArmies(exercise);
}

/** One roll between these armies, each side with its most dice unless the defense's are given. */
export function matchupFor(armies: Armies, defenseDice?: number): Matchup {
  const most = mostDiceFor(armies, RULES);
  return matchupOf({ ...most, defender: defenseDice ?? most.defender }, TAUGHT);
}

function solveRoll(exercise: RollExercise, roll: ResolvedRoll): Solution {
  switch (exercise.kind) {
    case 'throw':
      return { right: true, believed: {} };
    case 'pair': {
      const asRolled = pairUp(roll.dice.attacker, roll.dice.defender, RULES.tiesGoTo);
      return { right: pairingOf(roll.pairs), believed: { 'pair-as-rolled': pairingOf(asRolled) } };
    }
    case 'remove':
    case 'predict': {
      const believed = TAUGHT_MISCONCEPTIONS.map((id) => [
        id,
        MISCONCEPTIONS[id].believedLosses(roll),
      ]);
      return { right: roll.losses, believed: Object.fromEntries(believed) };
    }
    case 'judge-look':
      return { right: false, believed: { 'defender-looks-first': true } };
    case 'judge-reroll': {
      const { side, expert } = exercise;
      const options = expert ? (['card-reroll'] as const) : [];
      const right = objectionTo(side, 'card-reroll', { options, used: [] }) === null;
      return { right, believed: { 'defender-rerolls': right || side === 'defender' } };
    }
    case 'move-in': {
      const left = armiesAfter(exercise.roll.armies, roll.losses);
      const range = moveInRange(left.attacker, roll.dice.attacker.length);
      return {
        right: range[exercise.bound],
        believed: { 'one-army-moves-in': { ...range, least: 1 }[exercise.bound] },
      };
    }
  }
}

function solveArmies(exercise: ArmyExercise): Solution {
  const { armies } = exercise;
  switch (exercise.kind) {
    case 'announce':
      return byDiceLimit(exercise.side, armies);
    case 'favorite': {
      const right = matchupFor(armies).attackWins > 0.5 ? 'attacker' : 'defender';
      return { right, believed: { 'defender-is-favorite': 'defender' } };
    }
    case 'hold': {
      const right = matchupFor(armies, 2).attackWins < matchupFor(armies, 1).attackWins ? 2 : 1;
      return { right, believed: { 'one-die-holds-better': 1 } };
    }
  }
}

/** Each side's false belief applies the other side's rule about an army that stays behind. */
function byDiceLimit(side: Side, armies: Armies): Solution {
  const answerWith = (count: number) => diceAllowed(side, count, RULES);
  return {
    right: answerWith(armies[side]),
    believed:
      side === 'attacker'
        ? { 'three-armies-roll-three': answerWith(armies.attacker + 1) }
        : { 'defender-keeps-one-back': answerWith(armies.defender - 1) },
  };
}

export function pairingOf(pairs: readonly Pair[]): Pairing {
  return pairs.map((pair) => bySide((side) => pair[side].face));
}
