import type { DieChange } from '../../rules/expert.js';
import { bySide, SIDES, type BySide, type Losses, type Side } from '../../rules/side.js';

/** A die as entered. A link can hold a 7 or a word, and that stays for the check to rule on. */
export type Entered = number | string;

/** One roll, as far as it has been entered. */
export interface RollEntry {
  /** The attacker's and the defender's dice, before any expert option changed one. */
  readonly thrown: BySide<readonly Entered[]>;
  readonly changes: readonly DieChange[];
  /** Before the roll, as typed; empty when not counted. */
  readonly armies: BySide<string>;
  /** Every die is in. There is no verdict until then. */
  readonly isSettled: boolean;
  /** It came whole from a link, an attribute or typed text, so it costs the user no armies. */
  readonly isGiven: boolean;
  /** The user's own counts, which wait behind a given roll for the next one. */
  readonly heldArmies: BySide<string> | null;
  /** On an earlier roll of this turn. */
  readonly commanderUsed: boolean;
  /** What the roll before this one cost. */
  readonly lastLosses: Losses | null;
}

export interface RollState {
  readonly entry: RollEntry;
  /** What Undo goes back through, the latest last. */
  readonly past: readonly RollEntry[];
  readonly selected: { readonly side: Side; readonly index: number } | null;
  /** The side whose key was just tapped with no slot left. */
  readonly refused: Side | null;
  /** The losses that the other player claims. */
  readonly claim: BySide<number | null>;
}

export const CLAIMABLE_LOSSES = [0, 1, 2, 3];

export const EMPTY_ENTRY: RollEntry = {
  thrown: { attacker: [], defender: [] },
  changes: [],
  armies: { attacker: '', defender: '' },
  isSettled: false,
  isGiven: false,
  heldArmies: null,
  commanderUsed: false,
  lastLosses: null,
};

export const NO_ROLL: RollState = {
  entry: EMPTY_ENTRY,
  past: [],
  selected: null,
  refused: null,
  claim: { attacker: null, defender: null },
};

export function givenRoll(
  dice: BySide<readonly Entered[]>,
  counted?: BySide<number | null>,
): RollEntry {
  const isWhole = SIDES.every((side) => dice[side].length > 0);
  return {
    ...EMPTY_ENTRY,
    thrown: bySide((side) => dice[side]),
    armies: bySide((side) => String(counted?.[side] ?? '')),
    isSettled: isWhole,
    isGiven: isWhole,
  };
}
