import { type Way, WAYS } from '../rules/edition.js';
import { BASE_BOX, type BoxRules, rulesOf } from '../rules/box.js';
import { type BoxId } from '../rules/edition.js';
import type { RulingId } from './rulebook.js';
import { TERRITORIES } from '../rules/map.js';

/** Each thing to do before the first turn, with the ruling that it rests on. */
export const SET_UP_STEPS = {
  armies: 'starting-armies',
  roll: 'first-player',
  missions: 'missions',
  claim: 'claiming',
  deal: 'dealing',
  place: 'claiming',
  deck: 'deck',
  track: 'set-values',
  'roll-again': 'first-player',
  play: 'winning',
} as const satisfies Record<string, RulingId>;

export type SetUpStep = keyof typeof SET_UP_STEPS;

/** The answers that decide the steps. */
export interface SetUpAnswers {
  readonly box: BoxId;
  readonly players: number;
  readonly way: Way;
}

type Orders = Readonly<Partial<Record<Way, readonly SetUpStep[]>>>;

// The booklet does not say who begins with missions, or when two play, so the usual roll decides.
const AS_IN_1993: Orders = {
  world: ['armies', 'roll', 'claim', 'place', 'deck', 'play'],
  missions: ['armies', 'roll', 'missions', 'deal', 'place', 'deck', 'play'],
  two: ['armies', 'deal', 'roll', 'place', 'deck', 'play'],
};

/** The set-up steps of each box, in its booklet's order. */
const ORDERS: Readonly<Record<BoxId, Orders>> = {
  current: AS_IN_1993,
  'us-1993': AS_IN_1993,
  'germany-2004': {
    world: ['deck', 'track', 'armies', 'roll', 'claim', 'place', 'roll-again', 'play'],
    missions: ['missions', 'deck', 'armies', 'roll', 'claim', 'place', 'roll-again', 'play'],
    two: ['armies', 'deal', 'deck', 'track', 'roll', 'place', 'roll-again', 'play'],
  },
  risiko: { missions: ['roll', 'armies', 'missions', 'deal', 'place', 'deck', 'play'] },
};

export const PLAYER_COUNTS = [2, 3, 4, 5, 6];

/** `null` if the box has no game for so many players. If it has only one, that one is chosen. */
export function tableFor(box: BoxId, players: number, wantsMissions: boolean): SetUpAnswers | null {
  if (!(players in rulesOf(box).startingArmies)) return null;
  const way = players === 2 ? 'two' : wantsMissions || !ORDERS[box].world ? 'missions' : 'world';
  return { box, players, way };
}

export function canChooseMissions({ box, way }: SetUpAnswers): boolean {
  return way !== 'two' && ORDERS[box].world !== undefined;
}

export function waysIn(box: BoxId | null): Way[] {
  return WAYS.filter((way) => way in ORDERS[box ?? BASE_BOX]);
}

export function stepsFor({ box, way }: SetUpAnswers): readonly SetUpStep[] {
  return ORDERS[box][way] ?? [];
}

export function territoriesOfNeutral({
  territories,
  neutrals,
}: NonNullable<BoxRules['twoPlayers']>): number {
  return (TERRITORIES.length - 2 * territories) / neutrals;
}
