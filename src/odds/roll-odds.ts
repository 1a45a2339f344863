import { checkDiceCounts } from '../rules/check.js';
import { FACES, type Face } from '../rules/die.js';
import { compareDice } from '../rules/pair.js';
import { bySide, type BySide, type Losses } from '../rules/side.js';
import { VARIANTS, type Variant, type VariantId } from '../rules/variant.js';
import type { Result } from '../rules/violation.js';

export interface RollOddsInput {
  /** How many dice each side rolls. */
  readonly attacker: number;
  readonly defender: number;
  /** Classic when left out. */
  readonly variant?: VariantId;
}

interface RollOutcome {
  readonly losses: Losses;
  readonly ways: number;
}

export interface RollOdds {
  /** How many equally likely ways the dice can land. */
  readonly total: number;
  /** By the attacker's losses, fewest first. */
  readonly outcomes: readonly RollOutcome[];
}

/** One side's faces, standing for every order that they can land in. */
interface Hand {
  readonly faces: readonly Face[];
  readonly ways: number;
}

const counted = new Map<string, RollOdds>();

/** The exact chance of each outcome of one roll, or why these dice counts are not legal. */
export function rollOdds(input: RollOddsInput): Result<RollOdds> {
  const checked = checkDiceCounts(input);
  if (!checked.ok) return checked;
  const { total, outcomes } = oddsOfRoll(checked.dice, checked.variant);
  return {
    ok: true,
    total,
    outcomes: outcomes.map(({ losses, ways }) => ({ losses: { ...losses }, ways })),
  };
}

/** Like `rollOdds`, for counts known to be legal. The result is cached, so do not change it. */
export function oddsOfRoll(dice: BySide<number>, variant: VariantId): RollOdds {
  const key = `${variant} ${dice.attacker} ${dice.defender}`;
  const odds = counted.get(key) ?? countOutcomes(dice, VARIANTS[variant]);
  counted.set(key, odds);
  return odds;
}

export function meanLosses({ total, outcomes }: RollOdds): Losses {
  return bySide((side) => outcomes.reduce((sum, it) => sum + it.losses[side] * it.ways, 0) / total);
}

function countOutcomes(dice: BySide<number>, variant: Variant): RollOdds {
  const hands = bySide((side) => handsOf(dice[side]));
  const outcomes = new Map<number, RollOutcome>();
  for (const attack of hands.attacker) {
    for (const defense of hands.defender) {
      const { losses } = compareDice({ attacker: attack.faces, defender: defense.faces }, variant);
      const ways = (outcomes.get(losses.attacker)?.ways ?? 0) + attack.ways * defense.ways;
      outcomes.set(losses.attacker, { losses, ways });
    }
  }
  return {
    total: FACES.length ** (dice.attacker + dice.defender),
    outcomes: [...outcomes.values()].sort(
      (one, other) => one.losses.attacker - other.losses.attacker,
    ),
  };
}

function handsOf(dice: number): Hand[] {
  if (dice === 0) return [{ faces: [], ways: 1 }];
  return handsOf(dice - 1).flatMap((hand) =>
    FACES.filter((face) => hand.faces.every((held) => face <= held)).map((face) => {
      const faces = [...hand.faces, face];
      const alike = faces.filter((held) => held === face).length;
      return { faces, ways: (hand.ways * dice) / alike };
    }),
  );
}
