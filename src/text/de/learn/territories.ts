import { armies, number, ofSide } from '../wording.js';
import type { Side } from '../../../rules/side.js';

export const territoryText = {
  /** As a label, because some places take an article and some are plural. */
  name: (place: string, role: Side | 'taken') =>
    `${{ attacker: 'Angriff', defender: 'Abwehr', taken: 'Erobert' }[role]}: ${place}`,
  armies,
  remove: (side: Side, standing: number) =>
    `Eine Einheit ${ofSide(side)} entfernen (noch ${number(standing)})`,
};
