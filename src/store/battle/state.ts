import type { Face } from '../../rules/die.js';
import type { BySide } from '../../rules/side.js';
import type { Turn } from '../../rules/turn.js';
import type { RollState } from '../roll/state.js';
import type { Action } from '../state.js';

/** All that Undo restores. */
export interface BattleEntry {
  /** It is kept while a link shows the odds of another battle. */
  readonly turn: Turn;
  /** Whether the turn's last battle is on screen, or else a new one from `armies`. */
  readonly showsCurrent: boolean;
  /** As typed, before the first roll. */
  readonly armies: BySide<string>;
  /** As typed: the territories to attack after this one. */
  readonly onward: readonly string[];
  /** As typed; empty to fight to the end. */
  readonly stopAt: string;
  /** The dice that each side chose for this battle; `null` for the most allowed. */
  readonly announced: BySide<number | null>;
  /** The coming roll, while it is tapped in. */
  readonly entered: BySide<readonly Face[]>;
}

export interface BattleState extends BattleEntry, Pick<RollState, 'selected' | 'refused'> {
  readonly past: readonly BattleEntry[];
}

export const NO_DICE = { entered: { attacker: [], defender: [] }, selected: null, refused: null };

/** What belongs to one battle, and must not leak into the next. */
export const NEW_BATTLE = {
  ...NO_DICE,
  showsCurrent: false,
  armies: { attacker: '', defender: '' },
  onward: [],
  stopAt: '',
  announced: { attacker: null, defender: null },
};

export const NO_BATTLE: BattleState = {
  ...NEW_BATTLE,
  armies: { attacker: '10', defender: '7' },
  turn: [],
  past: [],
};

/** Puts a turn's last battle on screen. */
export function showingTurn(battle: BattleState, turn: Turn): BattleState {
  const current = turn.at(-1);
  if (!current) return { ...battle, ...NO_DICE, turn, showsCurrent: false };
  const stopAt = current.stopAt > 1 ? String(current.stopAt) : '';
  return {
    ...battle,
    ...NO_DICE,
    turn,
    showsCurrent: true,
    stopAt,
    onward: current.onward.map(String),
  };
}

export const resumeBattle: Action = ({ battle, variant }) => ({
  variant: battle.turn.at(-1)?.variant ?? variant,
  battle: showingTurn({ ...battle, announced: NEW_BATTLE.announced }, battle.turn),
});
