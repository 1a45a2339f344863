import type { Die, Face } from './die.js';
import { lossesOf, opponentOf, type BySide, type Losses, type Side } from './side.js';
import type { Variant } from './variant.js';

export interface Pair {
  readonly attacker: Die;
  readonly defender: Die;
  readonly winner: Side;
  readonly tie: boolean;
}

export interface Comparison {
  /** Each side's dice in the order entered. */
  readonly dice: BySide<readonly Die[]>;
  /** Highest pair first. */
  readonly pairs: readonly Pair[];
  readonly losses: Losses;
}

export function compareDice(faces: BySide<readonly Face[]>, variant: Variant): Comparison {
  const dice = {
    attacker: diceFrom(faces.attacker, null),
    defender: diceFrom(faces.defender, variant.defenseModifier),
  };
  const pairs = pairUp(highestFirst(dice.attacker), highestFirst(dice.defender), variant.tiesGoTo);
  return { dice, pairs, losses: lossesOf(pairs.map(loserOf)) };
}

/** Pairs the dice in the order given, for as long as both sides have one. */
export function pairUp(attack: readonly Die[], defense: readonly Die[], tiesGoTo: Side): Pair[] {
  return attack.flatMap((attacker, rank) => {
    const defender = defense[rank];
    if (!defender) return [];
    const tie = attacker.value === defender.value;
    const higher = attacker.value > defender.value ? 'attacker' : 'defender';
    return [{ attacker, defender, winner: tie ? tiesGoTo : higher, tie }];
  });
}

export function highestFirst(dice: readonly Die[]): Die[] {
  return [...dice].sort((one, other) => other.value - one.value);
}

export function loserOf(pair: Pair): Side {
  return opponentOf(pair.winner);
}

function diceFrom(faces: readonly Face[], modifier: Variant['defenseModifier']): Die[] {
  const highest = faces.indexOf(Math.max(...faces) as Face);
  return faces.map((face, index) => {
    const change = modifier && (modifier.dice === 'every' || index === highest) ? modifier.by : 0;
    return { index, face, value: Math.min(6, Math.max(1, face + change)) };
  });
}
