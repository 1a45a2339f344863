import type { PaidSet } from '../../rules/box.js';
import type { Continent } from '../../rules/reinforcements.js';

interface Trade {
  /** Which cards, where values are fixed. */
  readonly kind: PaidSet | null;
  /** Made after knocking a player out, so its armies are placed at once. */
  readonly isLate: boolean;
}

/** What the Turn screen knows of a turn. Its battles are on the table. */
export interface Turn {
  /** Those traded on earlier turns, by every player. */
  readonly setsBefore: number;
  /** As typed. */
  readonly territories: string;
  readonly continents: readonly Continent[];
  readonly trades: readonly Trade[];
  /** Traded cards that show the player's own territories. */
  readonly ownCards: number;
  /** The player says so, of a battle fought without the tutor. */
  readonly hasCaptured: boolean;
}

export interface Game {
  readonly turn: Turn;
  /** What Undo goes back to, and whether the action also cleared the table. */
  readonly past: readonly { readonly turn: Turn; readonly clearedTable: boolean }[];
  /** In milliseconds since 1970. `null` until a game begins. */
  readonly touchedAt: number | null;
}

export const FIRST_TURN: Turn = {
  setsBefore: 0,
  territories: '',
  continents: [],
  trades: [],
  ownCards: 0,
  hasCaptured: false,
};

export const NO_GAME: Game = { turn: FIRST_TURN, past: [], touchedAt: null };

const MOST_UNDOS = 50;
const DAY = 24 * 60 * 60 * 1000;

export function setsTraded({ setsBefore, trades }: Turn): number {
  return setsBefore + trades.length;
}

/** Whether it may be over, with nobody having said so. */
export function isStale({ touchedAt }: Game, now: number): boolean {
  return touchedAt !== null && now - touchedAt >= DAY;
}

/** The game after one action, which Undo can take back. */
export function withTurn(game: Game, turn: Turn, clearedTable = false): Game {
  const past = [...game.past, { turn: game.turn, clearedTable }].slice(-MOST_UNDOS);
  return { ...game, turn, past };
}

/** Only the count of sets outlasts a turn. */
export function withNextTurn(game: Game): Game {
  return withTurn(game, { ...FIRST_TURN, setsBefore: setsTraded(game.turn) }, true);
}

export function undone(game: Game): Game {
  return { ...game, turn: game.past.at(-1)?.turn ?? game.turn, past: game.past.slice(0, -1) };
}
