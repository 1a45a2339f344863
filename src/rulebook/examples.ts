import type { ResolvedRoll } from '../rules/roll.js';
import type { RulingId } from './rulebook.js';
import { type Example, WORKED_EXAMPLE } from './worked-example.js';

/** A roll to draw, with the ruling whose example it is. */
export interface Drawn {
  readonly roll: ResolvedRoll;
  readonly ruling?: RulingId | undefined;
}

/** The roll that shows what a ruling is about. */
export const EXAMPLES: Readonly<Partial<Record<RulingId, Example>>> = {
  ties: { attacker: [6, 3], defender: [6, 3], step: 4 },
  pairing: { attacker: [1, 2, 6], defender: [5, 1], step: 3 },
  'second-pair': { attacker: [6, 2, 1], defender: [5, 4], step: 6 },
  'spare-dice': { attacker: [6, 6, 5], defender: [6], step: 3 },
  'totals-and-doubles': { attacker: [4, 4, 4], defender: [6, 5], step: 3 },
  'loss-cap': { attacker: [3], defender: [6, 5], step: 4 },
  'attacker-dice': {
    attacker: [5, 2],
    defender: [3],
    armies: { attacker: 3, defender: 2 },
    step: 1,
  },
  'defender-dice': {
    attacker: [6],
    defender: [4, 3],
    armies: { attacker: 2, defender: 2 },
    step: 1,
  },
  'move-in': { attacker: [6, 5, 2], defender: [3], armies: { attacker: 7, defender: 1 }, step: 4 },
  'battle-steps': WORKED_EXAMPLE,
  'card-reroll': { attacker: [6, 4, 1], defender: [3, 2], step: 2 },
};

export function hasExample(id: unknown): id is RulingId {
  return typeof id === 'string' && Object.hasOwn(EXAMPLES, id);
}
