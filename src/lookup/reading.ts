import type { Given } from '../rulebook/given.js';
import type { RulingId } from '../rulebook/rulebook.js';
import type { BySide, Side } from '../rules/side.js';

export const MOST_CHARACTERS = 500;

interface Doubt {
  /** Set on a best guess, which must be confirmed before it is answered. A sure reading lacks it. */
  readonly closest?: true;
}

/** Faces as typed, legal or not. */
interface RollReading extends Doubt {
  readonly kind: 'roll';
  readonly attacker: readonly number[];
  readonly defender: readonly number[];
  /** Only for a side that announced a number of dice other than the faces it gave. */
  readonly announced?: Partial<Record<Side, number>>;
}

/** All the armies on each territory. */
export interface BattleReading extends Doubt {
  readonly kind: 'battle';
  readonly attacker: number;
  readonly defender: number;
  /** Only when the text asks the attacker to stop at this many armies. */
  readonly stopAt?: number;
}

/** All the attacking armies, and those on each territory to take, in order. */
export interface RouteReading extends Doubt {
  readonly kind: 'route';
  readonly attacker: number;
  readonly defenders: readonly number[];
}

/** How many dice each side rolls. */
export interface DiceReading extends Doubt {
  readonly kind: 'dice';
  readonly attacker: number;
  readonly defender: number;
}

interface RuleReading extends Doubt {
  readonly kind: 'rule';
  readonly id: RulingId;
}

interface TooLongReading extends Doubt {
  readonly kind: 'too-long';
  readonly limit: typeof MOST_CHARACTERS;
}

/** One thing that a typed text may mean. */
export type Reading =
  RollReading | BattleReading | RouteReading | DiceReading | RuleReading | TooLongReading;

/** A roll with the armies typed beside it; `null` for a side not counted. */
export type CountedRoll = RollReading & { readonly armies: BySide<number | null> };

export type FilledRule = RuleReading & {
  /** The point that the text asks about, where one clearly fits. */
  readonly point?: string;
  /** The text asks how many dice, and does not say for which side. */
  readonly isSideOpen?: true;
  /** What the text enters in the ruling's tool. */
  readonly given?: Given;
  /** `given` is only a guess from the text, so the tool asks for confirmation before it answers. */
  readonly isOffered?: true;
};

export type FightReading = CountedRoll | BattleReading | RouteReading | DiceReading;

/** A reading with the internal fields that `publicReading` removes. */
export type FullReading = FightReading | FilledRule | TooLongReading;

export function publicReading(reading: FullReading): Reading {
  if (reading.kind === 'rule') {
    return { kind: 'rule', id: reading.id, ...(reading.closest && { closest: true }) };
  }
  if (reading.kind !== 'roll') return reading;
  const { armies: _, ...rest } = reading;
  return rest;
}

/** The same numbers, with the other player attacking. A route is returned unchanged. */
export function swapSides(reading: FightReading): FightReading {
  if (reading.kind === 'route') return reading;
  if (reading.kind !== 'roll') return { ...reading, ...exchange(reading) };
  return { kind: 'roll', ...exchange(reading), armies: exchange(reading.armies) };
}

function exchange<T>({ attacker, defender }: BySide<T>) {
  return { attacker: defender, defender: attacker };
}
