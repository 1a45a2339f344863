import type { RulingId } from '../rulebook/rulebook.js';
import type { Given } from '../rulebook/given.js';
import type { BySide, Side } from '../rules/side.js';

export const MOST_CHARACTERS = 500;

/** Faces as typed, legal or not. */
export interface RollReading {
  readonly kind: 'roll';
  readonly attacker: readonly number[];
  readonly defender: readonly number[];
  /** Only for a side that announced a number of dice other than the faces it gave. */
  readonly announced?: Partial<Record<Side, number>>;
}

/** All the armies on each territory. */
export interface BattleReading {
  readonly kind: 'battle';
  readonly attacker: number;
  readonly defender: number;
  /** Only when the text asks the attacker to stop at this many armies. */
  readonly stopAt?: number;
}

/** All the attacking armies, and those on each territory to take, in order. */
export interface RouteReading {
  readonly kind: 'route';
  readonly attacker: number;
  readonly defenders: readonly number[];
}

/** How many dice each side rolls. */
export interface DiceReading {
  readonly kind: 'dice';
  readonly attacker: number;
  readonly defender: number;
}

interface RuleReading {
  readonly kind: 'rule';
  readonly id: RulingId;
  /** Only the nearest ruling, offered with doubt. A sure reading has no `closest`. */
  readonly closest?: true;
}

/** With what the question gives to the ruling's tool. */
export type FilledRule = RuleReading & { readonly given?: Given };

interface TooLongReading {
  readonly kind: 'too-long';
  readonly limit: typeof MOST_CHARACTERS;
}

/** The army counts typed beside a roll. */
export interface ArmyCounts {
  /** `null` for a side not counted. */
  readonly armies: BySide<number | null>;
  /** Counts that could not be given to a side. */
  readonly unchecked: readonly number[];
}

export type CountedRoll = RollReading & ArmyCounts;

export type NumbersReading = CountedRoll | BattleReading | DiceReading;

/** One thing that a typed text may mean. */
export type Reading =
  RollReading | BattleReading | RouteReading | DiceReading | RuleReading | TooLongReading;

/** A reading with the army counts that the public one leaves out. */
export type FullReading = NumbersReading | RouteReading | FilledRule | TooLongReading;

export function withoutCounts(reading: FullReading): Reading {
  if (reading.kind === 'rule') {
    return { kind: 'rule', id: reading.id, ...(reading.closest && { closest: true }) };
  }
  if (reading.kind !== 'roll') return reading;
  const { kind, attacker, defender, announced } = reading;
  return { kind, attacker, defender, ...(announced && { announced }) };
}
