import { ATTACKING } from './attacking.js';
import { CARDS } from './cards.js';
import { COMPARING } from './comparing.js';
import { ODDS } from './odds.js';
import { OPTIONS } from './options.js';
import { ROLLING } from './rolling.js';
import type { Ruling } from './ruling.js';
import { SET_UP } from './set-up.js';
import { TURN } from './turn.js';
import { WINNING } from './winning.js';

export const TOPICS = [
  { id: 'comparing', rulings: COMPARING },
  { id: 'rolling', rulings: ROLLING },
  { id: 'attacking', rulings: ATTACKING },
  { id: 'odds', rulings: ODDS },
  { id: 'set-up', rulings: SET_UP },
  { id: 'turn', rulings: TURN },
  { id: 'cards', rulings: CARDS },
  { id: 'winning', rulings: WINNING },
  { id: 'options', rulings: OPTIONS },
] as const;

export type Topic = (typeof TOPICS)[number];

type KeyOfEach<Each> = Each extends unknown ? keyof Each : never;

export type RulingId = KeyOfEach<Topic['rulings']>;

export const RULINGS: Readonly<Record<RulingId, Ruling>> = Object.assign(
  {},
  ...TOPICS.map((topic) => topic.rulings),
);

export const RULING_IDS = Object.keys(RULINGS) as RulingId[];

export const COMMON_DISPUTES: readonly RulingId[] = [
  'ties',
  'second-pair',
  'loss-cap',
  'card-reroll',
  'attacker-dice',
  'move-in',
];

export function isRulingId(id: unknown): id is RulingId {
  return RULING_IDS.some((known) => known === id);
}

export function rulingsUnder(topic: Topic): RulingId[] {
  return Object.keys(topic.rulings) as RulingId[];
}

export function topicOf(id: RulingId): Topic {
  return TOPICS.find(({ rulings }) => id in rulings) ?? TOPICS[0];
}

export function relatedTo(id: RulingId): RulingId[] {
  return RULINGS[id].related.filter(isRulingId);
}

/** The id used in place of a ruling's id to show the quick reference. */
export const REFERENCE = 'reference';
