import { armies, number, OF_ROLES } from '../wording.js';
import type { Side } from '../../../rules/side.js';

export const territoryText = {
  // No verb or participle: a territory's name can be of either gender, or plural.
  name: (place: string, role: Side | 'taken') =>
    ({
      attacker: `${place} in attacco`,
      defender: `${place} in difesa`,
      taken: `${place}: conquista`,
    })[role],
  armies,
  remove: (side: Side, standing: number) =>
    `Togli un’armata ${OF_ROLES[side]} (${number(standing)} sul territorio)`,
};
