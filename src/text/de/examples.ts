import type { BySide } from '../../rules/side.js';

export const EXAMPLE_NAMES: BySide<string> = { attacker: 'Alice', defender: 'Bob' };

export const EXAMPLE_LABELS: BySide<string> = {
  attacker: 'Alice greift an',
  defender: 'Bob verteidigt',
};
