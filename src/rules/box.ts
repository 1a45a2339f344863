import type { PaidSet } from './cards.js';
import type { BoxId } from './edition.js';
import type { Board } from './borders.js';

/** Besides the dice, every rule in which one box is known to differ from another. */
export interface BoxRules {
  readonly board: Board;
  readonly players: { readonly least: number; readonly most: number };
  /** For each player, by how many play. */
  readonly startingArmies: Readonly<Record<number, number>>;
  /** The armies that each kind of piece stands for, besides the smallest. */
  readonly pieces: Readonly<Record<string, number>>;
  readonly territories: 'claimed' | 'dealt';
  readonly firstTurn: 'first-roll' | 'second-roll' | 'ties-rolled-again';
  readonly twoPlayers: {
    readonly territories: number;
    /** How many of their own armies a player places at a time. */
    readonly placed: number;
    readonly neutrals: number;
    readonly neutralArmies: number;
  } | null;
  readonly leastReinforcement: number;
  readonly wildGoesWith: 'any-two' | 'pair' | 'unclear';
  /** `step` is the rise per set after those listed. `null` if only the game board gives the rest. */
  readonly sets:
    | { readonly rising: readonly number[]; readonly step: number | null }
    | { readonly fixed: Readonly<Record<PaidSet, number>> };
  /** The bonus for trading a card that shows one's own territory. */
  readonly ownCard: {
    readonly armies: number;
    readonly per: 'turn' | 'card' | 'unclear';
    readonly placed: 'there' | 'anywhere';
  } | null;
  readonly mustTradeAt: number | null;
  readonly elimination: {
    /** With this many cards or more, the winner trades at once until `downTo` are left. */
    readonly trade: { readonly at: number; readonly downTo: number } | null;
    /** Nobody can be knocked out in these first rounds. */
    readonly safeRounds: number;
  };
  readonly emptyDeck: 'silent' | 'reused';
  readonly fortifyTo: 'neighbor' | 'chain';
  readonly outOfPieces: 'silent' | 'substitutes';
  readonly goal: 'world' | 'objective';
  readonly missionsEach: number;
  readonly missionCards: number | null;
  /** Set values in the game with missions, where they differ. A wild stands for any symbol. */
  readonly missionSets: Readonly<Partial<Record<PaidSet, number>>> | null;
  readonly hasTimedEnding: boolean;
  readonly hasExpertRules: boolean;
}

/** Each rule's value and the booklet pages that state it, if any. An omitted rule is not known. */
type Box = {
  readonly [Rule in keyof BoxRules]?: readonly [value: BoxRules[Rule], pages?: string];
};

const RISING = { rising: [4, 6, 8, 10, 12, 15], step: 5 };
const ONE_NEUTRAL = { territories: 14, placed: 2, neutrals: 1, neutralArmies: 40 };
const HORSE_AND_CANNON = { cavalry: 5, artillery: 10 };
const tradeAt = (at: number) => ({ trade: { at, downTo: 4 }, safeRounds: 0 });

const current: Box = {
  players: [{ least: 2, most: 5 }],
  startingArmies: [{ 2: 40, 3: 35, 4: 30, 5: 25 }],
  territories: ['claimed'],
  twoPlayers: [ONE_NEUTRAL],
  leastReinforcement: [3],
  wildGoesWith: ['unclear'],
  sets: [RISING],
  ownCard: [{ armies: 2, per: 'unclear', placed: 'there' }],
  mustTradeAt: [5],
  elimination: [tradeAt(6)],
  fortifyTo: ['chain'],
  outOfPieces: ['substitutes'],
  goal: ['world'],
  hasExpertRules: [false],
};

const us1993: Required<Box> = {
  board: ['classic'],
  players: [{ least: 2, most: 6 }, '1, 11'],
  startingArmies: [{ 2: 40, 3: 35, 4: 30, 5: 25, 6: 20 }, '5, 11'],
  pieces: [HORSE_AND_CANNON, '4, 9'],
  territories: ['claimed', '5'],
  firstTurn: ['first-roll', '5, 8'],
  twoPlayers: [ONE_NEUTRAL, '11, 12'],
  leastReinforcement: [3, '6'],
  wildGoesWith: ['any-two', '7'],
  sets: [RISING, '7, 8'],
  ownCard: [{ armies: 2, per: 'turn', placed: 'there' }, '8'],
  mustTradeAt: [5, '7'],
  elimination: [tradeAt(6), '10'],
  emptyDeck: ['silent'],
  fortifyTo: ['neighbor', '10'],
  outOfPieces: ['silent'],
  goal: ['world', '10'],
  missionsEach: [1, '13, 14'],
  missionCards: [12, '13, 14'],
  missionSets: [null],
  hasTimedEnding: [false],
  hasExpertRules: [true, '15, 16'],
};

const germany2004: Required<Box> = {
  board: ['classic'],
  players: [{ least: 2, most: 6 }, '5, 13'],
  startingArmies: [{ 2: 36, 3: 35, 4: 30, 5: 25, 6: 20 }, '5, 13'],
  pieces: [HORSE_AND_CANNON, '3, 4'],
  territories: ['claimed', '5, 6'],
  firstTurn: ['second-roll', '5, 6'],
  twoPlayers: [{ territories: 9, placed: 3, neutrals: 4, neutralArmies: 24 }, '13-16'],
  leastReinforcement: [3, '6'],
  wildGoesWith: ['any-two', '7'],
  sets: [{ rising: [4, 6], step: null }, '7, 8'],
  ownCard: [null],
  mustTradeAt: [5, '7'],
  elimination: [tradeAt(5), '11'],
  emptyDeck: ['silent'],
  fortifyTo: ['chain', '11'],
  outOfPieces: ['silent'],
  goal: ['world', '12'],
  missionsEach: [4, '16, 17'],
  missionCards: [28, '2'],
  missionSets: [{ infantry: 4, cavalry: 6, artillery: 8, 'one-of-each': 10 }, '16'],
  hasTimedEnding: [false],
  hasExpertRules: [false],
};

const risiko: Required<Box> = {
  board: ['italian', '13'],
  players: [{ least: 3, most: 6 }, '2'],
  startingArmies: [{ 3: 35, 4: 30, 5: 25, 6: 20 }, '4'],
  pieces: [{ flag: 10 }, '3'],
  territories: ['dealt', '4, 5'],
  firstTurn: ['ties-rolled-again', '4'],
  twoPlayers: [null, '2'],
  leastReinforcement: [0, '5, 12'],
  wildGoesWith: ['pair', '6'],
  sets: [
    { fixed: { artillery: 4, infantry: 6, cavalry: 8, 'one-of-each': 10, 'wild-and-pair': 12 } },
    '6',
  ],
  ownCard: [{ armies: 2, per: 'card', placed: 'anywhere' }, '6'],
  mustTradeAt: [null, '6'],
  elimination: [{ trade: null, safeRounds: 4 }, '10'],
  emptyDeck: ['reused', '11'],
  fortifyTo: ['neighbor', '10'],
  outOfPieces: ['silent'],
  goal: ['objective', '3'],
  missionsEach: [1, '3, 10'],
  missionCards: [null, '3'],
  missionSets: [null],
  hasTimedEnding: [true, '11-13'],
  hasExpertRules: [false],
};

export const BOXES: Readonly<Record<BoxId, Box>> = {
  current,
  'us-1993': us1993,
  'germany-2004': germany2004,
  risiko,
};

/** The boxes whose booklets were read in full. */
export const BOXES_READ: readonly BoxId[] = ['us-1993', 'germany-2004', 'risiko'];

/** The box whose rules apply when none is chosen, or when the chosen box's rule is not known. */
export const BASE_BOX: BoxId = 'us-1993';

export function rulesOf(box: BoxId | null): BoxRules {
  const cells = Object.entries({ ...us1993, ...(box && BOXES[box]) });
  return Object.fromEntries(cells.map(([rule, [value]]) => [rule, value])) as unknown as BoxRules;
}
