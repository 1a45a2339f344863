import type { Way } from '../../rules/edition.js';
import type { Roll } from '../../rules/battle.js';
import type { PaidSet } from '../../rules/cards.js';
import type { DieChange } from '../../rules/expert.js';
import type { Continent } from '../../rules/map.js';
import type { BySide, Side } from '../../rules/side.js';
import type { Entered } from '../../rules/typed.js';
import type { VariantId } from '../../rules/variant.js';
import { ANY_BOX, type Rules } from '../rules.js';

/** All that the players have entered. Verdicts, sums and odds are derived from it. */
export interface Game {
  readonly dice: Dice;
  readonly battle: Battle;
  readonly turn: Turn;
  /** The sets that all players traded on earlier turns; `null` while nobody is counting them. */
  readonly setsBefore: number | null;
  readonly rules: Rules;
  /** The kind of game chosen in the set-up; `null` if the set-up was skipped. */
  readonly way: Way | null;
  /** How the game ended; `null` while it goes on. */
  readonly wonBy: Way | null;
  /** Something has been entered. Until then, the rules follow the reader's remembered choice. */
  readonly hasBegun: boolean;
}

/** The roll on the table, as far as it has been entered. */
export interface Dice {
  /** As thrown, before any expert option changed one. */
  readonly attacker: readonly Entered[];
  readonly defender: readonly Entered[];
  readonly changes: readonly DieChange[];
  /** The variant under which the roll got its verdict; `null` while the roll is open. */
  readonly settledBy: VariantId | null;
  /** Whose keys were used, in order. A side is listed again only if it was left and gone back to. */
  readonly sidesTapped: readonly Side[];
  readonly hadKeyRefused: boolean;
  /** The commander was used on an earlier roll of this turn. */
  readonly commanderUsed: boolean;
  /** How many of the rolls before this one were thrown by the same `rollToEnd`. */
  readonly rolledOut: number;
}

export interface Battle {
  /** The armies standing now, as typed or as the last verdict left them; empty if not counted. */
  readonly armies: BySide<string>;
  /** The battle's rolls before the one on the table. */
  readonly rolls: readonly Roll[];
  /** The army count at which the attacker stops, as typed; empty to fight to the end. */
  readonly stopAt: string;
  /** As typed: the armies on the territories to attack after this one. */
  readonly onward: readonly string[];
  /** How many dice each side chose to roll; `null` for the most allowed. */
  readonly announced: BySide<number | null>;
  /** The attacker has moved in, or given up. */
  readonly isOver: boolean;
  /** How many armies move in after a capture, as typed; `null` for the most allowed. */
  readonly moveIn: string | null;
}

export const TURN_PARTS = ['armies', 'attack', 'fortify', 'card'] as const;

export type TurnPart = (typeof TURN_PARTS)[number];

export interface Turn {
  /** Where the Turn screen was left. */
  readonly part: TurnPart;
  /** How many territories the player holds, as typed. */
  readonly territories: string;
  readonly continents: readonly Continent[];
  readonly trades: readonly Trade[];
  /** Traded cards that show the player's own territories. */
  readonly ownCards: number;
  /** The player reported a capture in a battle fought without the tutor. */
  readonly hasCaptured: boolean;
  /** A capture was undone by a new count, which may have been the next battle's. */
  readonly mayHaveCaptured: boolean;
  /** The rolls of each battle before the one on the table. */
  readonly battles: readonly (readonly Roll[])[];
}

interface Trade {
  /** The kind of set traded, where values are fixed. */
  readonly kind: PaidSet | null;
  /** Made after knocking a player out, so its armies are placed at once. */
  readonly isLate: boolean;
}

export const NEITHER = { attacker: null, defender: null };
export const UNCOUNTED = { attacker: '', defender: '' };

export const NO_DICE: Dice = {
  attacker: [],
  defender: [],
  changes: [],
  settledBy: null,
  sidesTapped: [],
  hadKeyRefused: false,
  commanderUsed: false,
  rolledOut: 0,
};

export const NEW_BATTLE: Battle = {
  armies: UNCOUNTED,
  rolls: [],
  stopAt: '',
  onward: [],
  announced: NEITHER,
  isOver: false,
  moveIn: null,
};

export const NEW_TURN: Turn = {
  part: 'armies',
  territories: '',
  continents: [],
  trades: [],
  ownCards: 0,
  hasCaptured: false,
  mayHaveCaptured: false,
  battles: [],
};

export const NO_GAME: Game = {
  dice: NO_DICE,
  battle: NEW_BATTLE,
  turn: NEW_TURN,
  setsBefore: null,
  rules: ANY_BOX,
  way: null,
  wonBy: null,
  hasBegun: false,
};
