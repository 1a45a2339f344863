import type { BySide } from '../rules/side.js';

/** How the players are called in the middle of a sentence. */
export type Names = BySide<string>;

export const ROLES: Names = { attacker: 'the attacker', defender: 'the defender' };
export const EXAMPLE_NAMES: Names = { attacker: 'Alice', defender: 'Bob' };

export const SIDE_LABELS: BySide<string> = { attacker: 'Attacker', defender: 'Defender' };
export const EXAMPLE_LABELS: BySide<string> = {
  attacker: 'Alice attacks',
  defender: 'Bob defends',
};
export const EXAMPLE_STORY = 'Alice attacks Bob in Brazil.';
