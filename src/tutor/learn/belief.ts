import type { RulingId } from '../../rulebook/rulebook.js';
import { VARIANTS } from '../../rules/variant.js';
import { MAP_MISTAKES, type MapMistake } from '../map/mistakes.js';
import { falseBeliefsIn, MISCONCEPTIONS, type MisconceptionId } from '../misconception.js';
import { TAUGHT } from './exercise.js';

/** False beliefs about armies and odds. No roll's losses reveal them, so only lessons ask. */
const ARMY_BELIEFS = {
  'three-armies-roll-three': { ruling: 'attacker-dice' },
  'defender-keeps-one-back': { ruling: 'defender-dice' },
  'defender-looks-first': { ruling: 'announce' },
  'one-army-moves-in': { ruling: 'move-in' },
  'defender-is-favorite': { ruling: 'who-has-the-edge' },
  'one-die-holds-better': { ruling: 'one-or-two-dice' },
} as const;

type ClassicMisconception = Exclude<MisconceptionId, 'defender-wins-ties'>;

/** Lessons teach the classic game, where the defender does win ties. */
export const TAUGHT_MISCONCEPTIONS = falseBeliefsIn(VARIANTS[TAUGHT]) as ClassicMisconception[];

export type DiceBelief = ClassicMisconception | keyof typeof ARMY_BELIEFS;

/** Any mistake that a learner can show, with the dice or on the map. */
export type BeliefId = DiceBelief | MapMistake;

export const BELIEFS: Readonly<Record<BeliefId, { readonly ruling: RulingId }>> = {
  ...MISCONCEPTIONS,
  ...ARMY_BELIEFS,
  ...MAP_MISTAKES,
};

export const BELIEF_IDS = [
  ...TAUGHT_MISCONCEPTIONS,
  ...Object.keys(ARMY_BELIEFS),
  ...Object.keys(MAP_MISTAKES),
] as BeliefId[];
