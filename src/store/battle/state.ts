import type { Face } from '../../rules/die.js';
import type { Battle } from '../../rules/battle.js';
import type { BySide } from '../../rules/side.js';

export interface BattleState {
  /** As typed, before the first roll. */
  readonly armies: BySide<string>;
  /** As typed; empty to fight to the end. */
  readonly stopAt: string;
  /** The battle being fought. It is kept while a link shows the odds of another. */
  readonly current: Battle | null;
  readonly showsCurrent: boolean;
  /** The dice that each side chose for the coming roll; `null` for the most allowed. */
  readonly announced: BySide<number | null>;
  /** The coming roll, while it is tapped in. */
  readonly entered: BySide<readonly Face[]>;
  /** Whether the latest roll was tapped in and nothing since, so that a die of it can be taken back. */
  readonly justEntered: boolean;
}

export const NO_DICE: Pick<BattleState, 'announced' | 'entered' | 'justEntered'> = {
  announced: { attacker: null, defender: null },
  entered: { attacker: [], defender: [] },
  justEntered: false,
};

export const NO_BATTLE: BattleState = {
  armies: { attacker: '10', defender: '7' },
  stopAt: '',
  current: null,
  showsCurrent: false,
  ...NO_DICE,
};
