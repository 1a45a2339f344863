import type { Roll } from '../../rules/battle.js';
import type { Card } from '../../rules/cards.js';

export const SOUTH_AMERICA = ['Venezuela', 'Peru', 'Brazil', 'Argentina'] as const;

/** A corner of the board, which is enough to play a whole turn on. */
export const LANDS = ['Central America', ...SOUTH_AMERICA, 'North Africa'] as const;

export type Land = (typeof LANDS)[number];

/** The two phases of the set-up (claiming, adding the starting armies), then those of a turn. */
export const PHASES = [
  'claim',
  'add',
  'count',
  'trade',
  'place',
  'attack',
  'move-in',
  'fortify',
  'card',
  'over',
] as const;

export interface Route {
  readonly from: Land;
  readonly to: Land;
}

/** One player's turn, as far as it has got. */
export interface Play {
  /** The player's armies are positive, the rival's negative, and an empty territory is 0. */
  readonly armies: Readonly<Record<Land, number>>;
  /** The player's territories beyond this corner. */
  readonly elsewhere: number;
  readonly phase: (typeof PHASES)[number];
  readonly toPlace: number;
  readonly hand: readonly Card[];
  readonly deck: readonly Card[];
  readonly setsTraded: number;
  readonly captures: number;
  /** The latest roll, and the two territories that it was between. */
  readonly battle: (Route & { readonly roll: Roll }) | null;
}

export type Move =
  | { readonly kind: 'claim' | 'place'; readonly land: Land }
  | { readonly kind: 'count' | 'move-in' | 'draw'; readonly count: number }
  | { readonly kind: 'trade'; readonly cards: readonly number[] }
  | ({ readonly kind: 'attack' } & Route)
  | ({ readonly kind: 'fortify'; readonly count: number } & Route)
  | { readonly kind: 'pass' };

export const FOULS = [
  'claims-taken',
  'rounds-up',
  'counts-part-of-continent',
  'forgets-continent',
  'forgets-least',
  'miscounts',
  'not-a-set',
  'trades-late',
  'keeps-five-cards',
  'not-yours',
  'attacks-from-rival',
  'fortifies-rival',
  'attacks-with-one',
  'no-border',
  'attacks-after-fortifying',
  'moves-too-few',
  'leaves-none',
  'too-far',
  'depends-on-box',
  'card-for-each',
  'miscounts-cards',
] as const;

export type Foul = (typeof FOULS)[number];
