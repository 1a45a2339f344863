import { armies, number } from '../wording.js';
import type { Side } from '../../../rules/side.js';

export const territoryText = {
  name: (place: string, role: Side | 'taken') =>
    `${place} ${{ attacker: 'attacks', defender: 'defends', taken: 'is taken' }[role]}`,
  armies,
  remove: (side: Side, standing: number) =>
    `Remove one ${side} army (${number(standing)} standing)`,
};
