import type { RulingId } from '../../rulebook/rulebook.js';
import { MISCONCEPTIONS, MISCONCEPTION_IDS, type MisconceptionId } from '../misconception.js';

/** False beliefs about armies and odds. No roll's losses reveal them, so only lessons ask. */
const ARMY_BELIEFS = {
  'three-armies-roll-three': { ruling: 'attacker-dice' },
  'defender-keeps-one-back': { ruling: 'defender-dice' },
  'defender-looks-first': { ruling: 'announce' },
  'one-army-moves-in': { ruling: 'move-in' },
  'defender-is-favorite': { ruling: 'who-has-the-edge' },
  'one-die-holds-better': { ruling: 'one-or-two-dice' },
} as const;

export type BeliefId = MisconceptionId | keyof typeof ARMY_BELIEFS;

export const BELIEFS: Readonly<Record<BeliefId, { readonly ruling: RulingId }>> = {
  ...MISCONCEPTIONS,
  ...ARMY_BELIEFS,
};

export const BELIEF_IDS = [...MISCONCEPTION_IDS, ...Object.keys(ARMY_BELIEFS)] as BeliefId[];
