import type { Face } from '../rules/die.js';
import type { Armies } from '../rules/side.js';

/** How firmly the booklet supports a ruling. */
export type Basis = 'printed' | 'follows' | 'optional' | 'silent' | 'math' | 'other-edition';

export const TOPICS = ['comparing', 'rolling', 'attacking', 'options', 'odds'] as const;

export type Topic = (typeof TOPICS)[number];

export interface Example {
  readonly attacker: readonly Face[];
  readonly defender: readonly Face[];
  readonly armies?: Armies;
}

export interface Ruling {
  readonly topic: Topic;
  readonly basis: readonly Basis[];
  /** In the US booklet of 1993. */
  readonly pages: readonly number[];
  readonly related: readonly RulingId[];
  readonly example?: Example;
}

export const RULING_IDS = [
  'ties',
  'pairing',
  'second-pair',
  'spare-dice',
  'totals-and-doubles',
  'loss-cap',
  'attacker-dice',
  'defender-dice',
  'fewer-dice',
  'announce',
  'cocked-dice',
  'misrolls',
  'leave-one',
  'move-in',
  'stop-attacking',
  'one-territory',
  'no-retreat',
  'pieces',
  'capture-card',
  'card-reroll',
  'commander',
  'editions',
  'who-has-the-edge',
  'one-or-two-dice',
  'armies-needed',
  'fair-dice',
] as const;

export type RulingId = (typeof RULING_IDS)[number];

export const COMMON_DISPUTES: readonly RulingId[] = [
  'ties',
  'second-pair',
  'loss-cap',
  'card-reroll',
  'attacker-dice',
  'move-in',
];

export const WORKED_EXAMPLE: Example & { readonly armies: Armies } = {
  attacker: [6, 4, 1],
  defender: [6, 2],
  armies: { attacker: 5, defender: 3 },
};

export function isRulingId(id: unknown): id is RulingId {
  return RULING_IDS.some((known) => known === id);
}
