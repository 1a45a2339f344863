import type { RulingId } from '../../rulebook/rulebook.js';
import { EMPTY_MAP, FIVE_CARDS, map } from './lessons.js';
import type { Foul, Move, Play } from './play.js';

/** `depends-on-box` is left out: it means that the box is unknown, not that the learner erred. */
export type MapMistake = Exclude<Foul, 'depends-on-box'>;

/** A move to rule on. It holds no answer: `moves.ts` gives that. */
export interface MapExercise {
  readonly kind: 'judge-move';
  readonly play: Play;
  readonly move: Move;
}

interface Mistake {
  readonly ruling: RulingId;
  /** The position in which practice asks about this mistake. */
  readonly play: Play;
  /** The mistake, and a move like it that is allowed. */
  readonly moves: readonly [foul: Move, fair: Move];
}

const at = (phase: Play['phase'], more: Partial<Play> = {}): Play => ({
  ...EMPTY_MAP,
  phase,
  armies: map(-2, 1, 5, -2, 3, 2),
  ...more,
});
const count = (armies: number): Move => ({ kind: 'count', count: armies });
const draw = (cards: number): Move => ({ kind: 'draw', count: cards });

const FOURTEEN = at('count', { elsewhere: 10 });
const HAND = at('trade', { hand: ['infantry', 'infantry', 'cavalry', 'artillery'] });
const ATTACK = { kind: 'attack', from: 'Peru', to: 'Brazil' } as const;
const FORTIFY = { kind: 'fortify', from: 'Peru', to: 'Venezuela', count: 4 } as const;
const SET: Move = { kind: 'trade', cards: [1, 2, 3] };
const CAPTURE = at('move-in', {
  armies: map(-2, 1, 5, 0, 3, 2),
  battle: {
    from: 'Peru',
    to: 'Brazil',
    roll: {
      thrown: { attacker: [6, 4, 2], defender: [3] },
      changes: [],
      armies: { attacker: 5, defender: 1 },
      variant: 'classic',
    },
  },
});

/** Keyed by foul. These ids also serve as belief ids, like the misconceptions about dice. */
export const MAP_MISTAKES: Readonly<Record<MapMistake, Mistake>> = {
  'claims-taken': {
    ruling: 'claiming',
    play: at('claim', { armies: map(-1, 1, 0, -1, 0, 0) }),
    moves: [
      { kind: 'claim', land: 'Brazil' },
      { kind: 'claim', land: 'North Africa' },
    ],
  },
  'rounds-up': { ruling: 'reinforcements', play: FOURTEEN, moves: [count(5), count(4)] },
  'counts-part-of-continent': { ruling: 'continents', play: FOURTEEN, moves: [count(6), count(4)] },
  'forgets-continent': {
    ruling: 'continents',
    play: at('count', { armies: map(-2, 1, 5, 2, 3, -2), elsewhere: 8 }),
    moves: [count(4), count(6)],
  },
  'forgets-least': {
    ruling: 'reinforcements',
    play: at('count', { elsewhere: 2 }),
    moves: [count(2), count(3)],
  },
  miscounts: { ruling: 'reinforcements', play: FOURTEEN, moves: [count(7), count(4)] },
  'not-a-set': {
    ruling: 'card-sets',
    play: HAND,
    moves: [{ kind: 'trade', cards: [0, 1, 2] }, SET],
  },
  'trades-late': { ruling: 'late-trade', play: { ...HAND, phase: 'attack' }, moves: [SET, ATTACK] },
  'keeps-five-cards': {
    ruling: 'when-to-trade',
    play: at('trade', { hand: FIVE_CARDS }),
    moves: [{ kind: 'pass' }, SET],
  },
  'not-yours': {
    ruling: 'placing-armies',
    play: at('place', { toPlace: 3 }),
    moves: [
      { kind: 'place', land: 'Brazil' },
      { kind: 'place', land: 'North Africa' },
    ],
  },
  'attacks-from-rival': {
    ruling: 'one-territory',
    play: at('attack'),
    moves: [{ kind: 'attack', from: 'Brazil', to: 'Venezuela' }, ATTACK],
  },
  'fortifies-rival': {
    ruling: 'fortifying',
    play: at('fortify'),
    moves: [{ ...FORTIFY, to: 'Brazil' }, FORTIFY],
  },
  'attacks-with-one': {
    ruling: 'leave-one',
    play: at('attack'),
    moves: [
      { ...ATTACK, from: 'Venezuela' },
      { ...ATTACK, from: 'North Africa' },
    ],
  },
  'no-border': {
    ruling: 'one-territory',
    play: at('attack'),
    moves: [
      { ...ATTACK, to: 'Central America' },
      { ...ATTACK, from: 'North Africa' },
    ],
  },
  'attacks-after-fortifying': {
    ruling: 'turn-order',
    play: at('card', { captures: 1 }),
    moves: [ATTACK, draw(1)],
  },
  'moves-too-few': {
    ruling: 'move-in',
    play: CAPTURE,
    moves: [
      { kind: 'move-in', count: 2 },
      { kind: 'move-in', count: 4 },
    ],
  },
  'leaves-none': {
    ruling: 'leave-one',
    play: at('fortify'),
    moves: [{ ...FORTIFY, count: 5 }, FORTIFY],
  },
  'too-far': {
    ruling: 'fortifying-distance',
    play: at('fortify'),
    moves: [{ ...FORTIFY, to: 'North Africa' }, FORTIFY],
  },
  'card-for-each': {
    ruling: 'capture-card',
    play: at('card', { captures: 2 }),
    moves: [draw(2), draw(1)],
  },
  'miscounts-cards': { ruling: 'capture-card', play: at('card'), moves: [draw(1), draw(0)] },
};

export function isMapMistake(id: unknown): id is MapMistake {
  return typeof id === 'string' && Object.hasOwn(MAP_MISTAKES, id);
}
