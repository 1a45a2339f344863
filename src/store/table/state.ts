import type { Roll } from '../../rules/battle.js';
import type { DieChange } from '../../rules/expert.js';
import type { BySide, Side } from '../../rules/side.js';
import type { VariantId } from '../../rules/variant.js';
import type { Rules } from '../state.js';
import type { Entered } from '../../rules/typed.js';

/** The roll in view, as far as it has been entered. */
export interface Entry {
  /** The attacker's and the defender's dice, before any expert option changed one. */
  readonly thrown: BySide<readonly Entered[]>;
  readonly changes: readonly DieChange[];
  /** Before the roll, as typed; empty when not counted. */
  readonly armies: BySide<string>;
  /** Typed once the roll was settled, so the roll costs none of them. */
  readonly recount: BySide<string | null>;
  /** Every die is in. There is no verdict until then. */
  readonly isSettled: boolean;
  /** The rules that it was paid for by; `null` while it follows those in force. */
  readonly variant: VariantId | null;
  /** It came from a link, an attribute or typed text, and is never part of a turn. */
  readonly isGiven: boolean;
  /** On an earlier roll of this turn. */
  readonly commanderUsed: boolean;
  /** How many of the rolls before it were thrown in the same go. */
  readonly rolledOut: number;
}

export interface Battle {
  /** Those before the one in view. */
  readonly rolls: readonly Roll[];
  readonly entry: Entry;
  /** As typed; empty to fight to the end. */
  readonly stopAt: string;
  /** As typed: the armies on the territories to attack after this one. */
  readonly onward: readonly string[];
  /** The dice that each side chose for this battle; `null` for the most allowed. */
  readonly dice: BySide<number | null>;
  /** The keys have made way for what comes next. */
  readonly isOver: boolean;
  /** As typed; `null` for all that may. */
  readonly moveIn: string | null;
}

/** What Undo goes back to. Rolls and battles are only ever added, so it counts them and copies none. */
export interface Moment {
  readonly earlier: number;
  readonly rolls: number;
  readonly battle: Omit<Battle, 'rolls'>;
  /** The whole turn, where the action ended it. */
  readonly ended?: readonly Battle[] | undefined;
  /** The turn's own, where the action put away what was on show. */
  readonly rules?: Partial<Rules> | undefined;
}

/** A turn, and the way back through it. */
export interface Table {
  readonly earlier: readonly Battle[];
  readonly battle: Battle;
  readonly past: readonly Moment[];
  /** Those that it is played by. They come back into force with it. */
  readonly rules: Partial<Rules>;
}

export interface Selected {
  readonly side: Side;
  readonly index: number;
  /** The next key is the face that a card's re-roll gave it. */
  readonly isRerolled?: boolean;
}

export const CLAIMABLE_LOSSES = [0, 1, 2, 3];

export const NEITHER = { attacker: null, defender: null };
export const UNCOUNTED = { attacker: '', defender: '' };

export const NO_DICE: Entry = {
  thrown: { attacker: [], defender: [] },
  changes: [],
  armies: UNCOUNTED,
  recount: NEITHER,
  isSettled: false,
  variant: null,
  isGiven: false,
  commanderUsed: false,
  rolledOut: 0,
};

export const NEW_BATTLE: Battle = {
  rolls: [],
  entry: NO_DICE,
  stopAt: '',
  onward: [],
  dice: NEITHER,
  isOver: false,
  moveIn: null,
};

export const EMPTY_TABLE: Table = { earlier: [], battle: NEW_BATTLE, past: [], rules: {} };

/** What lasts only until the next action. */
export const HANDS_OFF = { selected: null, refused: null };
