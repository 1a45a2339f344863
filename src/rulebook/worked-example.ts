import type { Face } from '../rules/die.js';
import type { Territory } from '../rules/map.js';
import type { Armies, BySide } from '../rules/side.js';

export interface Example {
  readonly attacker: readonly Face[];
  readonly defender: readonly Face[];
  readonly armies?: Armies;
  /** The step that the ruling is about, where its explanation begins. */
  readonly step: number;
}

/** The example roll used throughout: a tie, then a win, so both sides lose an army. */
export const WORKED_EXAMPLE: Example & { readonly armies: Armies } = {
  // Out of order, so that Step 3 has something to sort.
  attacker: [4, 6, 1],
  defender: [2, 6],
  armies: { attacker: 5, defender: 3 },
  step: 1,
};

export const EXAMPLE_PLACES: BySide<Territory> = { attacker: 'Peru', defender: 'Brazil' };
