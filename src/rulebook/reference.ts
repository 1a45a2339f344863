// What the quick reference is made of.
import type { Case } from './case.js';

/** The quick reference groups these points by their marks, which follow the rules in force. */
export const REFERENCE_POINTS: readonly Case[] = [
  { id: 'ties', point: 'attacker-wins' },
  { id: 'attacker-dice', point: 'three-from-four' },
  { id: 'defender-dice', point: 'two-from-two' },
  { id: 'defender-dice', point: 'three' },
  { id: 'second-pair', point: 'both-lose' },
  { id: 'stop-attacking', point: 'stop' },
  { id: 'stop-attacking', point: 'onward' },
  { id: 'loss-cap', point: 'one-attack-die' },
  { id: 'card-reroll', point: 'defender' },
  { id: 'leave-one', point: 'attack-with-one' },
  { id: 'announce', point: 'name-territories' },
  { id: 'announce', point: 'say-dice' },
  { id: 'second-pair', point: 'counts' },
  { id: 'move-in', point: 'least' },
  { id: 'fortifying', point: 'leave-one' },
];

export const REFERENCE_RULINGS = [
  { part: 'set-up', ids: ['winning', 'starting-armies', 'claiming', 'first-player'] },
  { part: 'turn', ids: ['turn-order', 'reinforcements', 'continents', 'fortifying-distance'] },
  { part: 'cards', ids: ['capture-card', 'card-sets', 'set-values', 'when-to-trade'] },
] as const;
