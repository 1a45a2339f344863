import type { RulingId } from '../rulebook/rulebook.js';
import { loserOf, pairUp, type Pair } from '../rules/pair.js';
import { resolveDraft, type ResolvedRoll } from '../rules/roll.js';
import {
  SIDES,
  bySide,
  lossesOf,
  opponentOf,
  sameLosses,
  type Losses,
  type Side,
} from '../rules/side.js';
import { VARIANTS, type Variant } from '../rules/variant.js';
import { fieldsOf, type Result } from '../rules/violation.js';

/** In order of priority. */
export const MISCONCEPTION_IDS = [
  'attacker-wins-ties',
  'defender-wins-ties',
  'loses-more-than-rolled',
  'first-pair-only',
  'every-die-risks-an-army',
  'pair-as-rolled',
  'add-the-dice',
  'tie-costs-nobody',
  'defender-rerolls',
] as const;

export type MisconceptionId = (typeof MISCONCEPTION_IDS)[number];

interface Misconception {
  readonly ruling: RulingId;
  /** What is happening in the walk-through when the mistake is made. */
  readonly arisesAt: 'roll' | 'sort' | 'compare' | 'settle';
  readonly isTrueIn?: (variant: Variant) => boolean;
  readonly isCalledOut: (roll: ResolvedRoll) => boolean;
  /** The losses that this belief predicts; `null` for a belief that is not about losses. */
  readonly believedLosses: (roll: ResolvedRoll) => Losses | null;
  /** The rank of the pair that shows the belief to be false. */
  readonly decidingPair: (roll: ResolvedRoll) => number;
}

const isTie = (pair: Pair) => pair.tie;
const firstTie = (roll: ResolvedRoll) => roll.pairs.findIndex(isTie);
const lastPair = (roll: ResolvedRoll) => roll.pairs.length - 1;
const attackerLostEveryPair = (roll: ResolvedRoll) => roll.losses.defender === 0;

export const MISCONCEPTIONS: Readonly<Record<MisconceptionId, Misconception>> = {
  'attacker-wins-ties': {
    ruling: 'ties',
    arisesAt: 'settle',
    isTrueIn: (variant) => variant.tiesGoTo === 'attacker',
    isCalledOut: (roll) => roll.pairs.some(isTie),
    believedLosses: (roll) =>
      lossesOf(roll.pairs.map((pair) => (pair.tie ? 'defender' : loserOf(pair)))),
    decidingPair: firstTie,
  },
  'defender-wins-ties': {
    ruling: 'ties',
    arisesAt: 'settle',
    isTrueIn: (variant) => variant.tiesGoTo === 'defender',
    isCalledOut: () => false,
    believedLosses: (roll) =>
      lossesOf(roll.pairs.map((pair) => (pair.tie ? 'attacker' : loserOf(pair)))),
    decidingPair: firstTie,
  },
  'loses-more-than-rolled': {
    ruling: 'loss-cap',
    arisesAt: 'settle',
    isCalledOut: (roll) => roll.losses.attacker === roll.dice.attacker.length,
    believedLosses: (roll) => routCostsOnePerDieOf('defender', roll),
    decidingPair: lastPair,
  },
  'first-pair-only': {
    ruling: 'second-pair',
    arisesAt: 'compare',
    isCalledOut: (roll) => roll.losses.attacker > 0 && roll.losses.defender > 0,
    believedLosses: (roll) => lossesOf(roll.pairs.slice(0, 1).map(loserOf)),
    decidingPair: () => 1,
  },
  'every-die-risks-an-army': {
    ruling: 'loss-cap',
    arisesAt: 'settle',
    isCalledOut: (roll) =>
      attackerLostEveryPair(roll) && roll.dice.attacker.length > roll.dice.defender.length,
    believedLosses: (roll) => routCostsOnePerDieOf('attacker', roll),
    decidingPair: lastPair,
  },
  'pair-as-rolled': {
    ruling: 'pairing',
    arisesAt: 'sort',
    isCalledOut: (roll) => !sameLosses(lossesOf(pairsAsRolled(roll).map(loserOf)), roll.losses),
    believedLosses: (roll) => lossesOf(pairsAsRolled(roll).map(loserOf)),
    decidingPair: (roll) =>
      pairsAsRolled(roll).findIndex((pair, rank) => pair.winner !== roll.pairs[rank]?.winner),
  },
  'add-the-dice': {
    ruling: 'totals-and-doubles',
    arisesAt: 'roll',
    isCalledOut: (roll) =>
      SIDES.some((side) => {
        const other = opponentOf(side);
        return (
          totalsOf(roll)[side] > totalsOf(roll)[other] && roll.losses[side] > roll.losses[other]
        );
      }),
    believedLosses: (roll) => lossesOf(roll.pairs.map(() => loserOnTotals(roll))),
    decidingPair: (roll) => roll.pairs.findIndex((pair) => pair.winner === loserOnTotals(roll)),
  },
  'tie-costs-nobody': {
    ruling: 'ties',
    arisesAt: 'settle',
    isCalledOut: () => false,
    believedLosses: (roll) => lossesOf(roll.pairs.filter((pair) => !pair.tie).map(loserOf)),
    decidingPair: firstTie,
  },
  'defender-rerolls': {
    ruling: 'card-reroll',
    arisesAt: 'settle',
    isCalledOut: (roll) => roll.losses.defender > 0,
    believedLosses: () => null,
    decidingPair: (roll) => roll.pairs.findIndex((pair) => pair.winner === 'attacker'),
  },
};

/** The misconceptions that a result of `resolveRoll` calls out, in order of priority. */
export function misconceptionsIn(resolved: Result<ResolvedRoll>): MisconceptionId[] {
  // Resolving again means that anything but a legal roll gives no ids, and never an exception.
  const { faces, variant } = fieldsOf(resolved);
  const roll = resolveDraft({ ...fieldsOf(faces), variant });
  return roll.ok ? calloutsFor(roll) : [];
}

export function calloutsFor(roll: ResolvedRoll): MisconceptionId[] {
  return falseBeliefsIn(VARIANTS[roll.variant]).filter((id) =>
    MISCONCEPTIONS[id].isCalledOut(roll),
  );
}

/** The call-out beside a verdict. The re-roll myth fits most rolls, so only walk-throughs show it. */
export function topCallout(roll: ResolvedRoll): MisconceptionId | null {
  return calloutsFor(roll).find((id) => MISCONCEPTIONS[id].believedLosses(roll) !== null) ?? null;
}

/** Every misconception that predicts these wrong losses. */
export function beliefsBehind(claim: Losses, roll: ResolvedRoll): MisconceptionId[] {
  if (sameLosses(claim, roll.losses)) return [];
  return falseBeliefsIn(VARIANTS[roll.variant]).filter((id) => {
    const believed = MISCONCEPTIONS[id].believedLosses(roll);
    return believed !== null && sameLosses(believed, claim);
  });
}

export function falseBeliefsIn(variant: Variant): MisconceptionId[] {
  return MISCONCEPTION_IDS.filter((id) => !MISCONCEPTIONS[id].isTrueIn?.(variant));
}

function routCostsOnePerDieOf(side: Side, roll: ResolvedRoll): Losses {
  return attackerLostEveryPair(roll)
    ? { attacker: roll.dice[side].length, defender: 0 }
    : roll.losses;
}

function pairsAsRolled({ dice, variant }: ResolvedRoll): Pair[] {
  return pairUp(dice.attacker, dice.defender, VARIANTS[variant].tiesGoTo);
}

export function totalsOf({ dice }: ResolvedRoll) {
  return bySide((side) => dice[side].reduce((sum, die) => sum + die.value, 0));
}

function loserOnTotals(roll: ResolvedRoll): Side {
  const { attacker, defender } = totalsOf(roll);
  if (attacker === defender) return opponentOf(VARIANTS[roll.variant].tiesGoTo);
  return attacker > defender ? 'defender' : 'attacker';
}
