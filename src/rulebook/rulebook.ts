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
  {
    id: 'comparing',
    name: 'Comparing the dice',
    about: 'Ties, pairs and what a roll can cost',
    rulings: COMPARING,
  },
  {
    id: 'rolling',
    name: 'Announcing and rolling',
    about: 'How many dice, and who rolls first',
    rulings: ROLLING,
  },
  {
    id: 'attacking',
    name: 'Attacking and capturing',
    about: 'Stopping, moving in, pieces',
    rulings: ATTACKING,
  },
  { id: 'odds', name: 'Odds', about: 'Who has the edge, and by how much', rulings: ODDS },
  { id: 'set-up', name: 'Setting up', about: 'Players, armies and territories', rulings: SET_UP },
  {
    id: 'turn',
    name: 'Armies and moves',
    about: 'Reinforcements, continents, fortifying',
    rulings: TURN,
  },
  { id: 'cards', name: 'Cards', about: 'Sets, trades and eliminations', rulings: CARDS },
  {
    id: 'winning',
    name: 'Winning, and the table',
    about: 'Missions, deals and slips',
    rulings: WINNING,
  },
  {
    id: 'options',
    name: 'Options and editions',
    about: 'Expert rules and other boxes',
    rulings: OPTIONS,
  },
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

export function questionOf(id: RulingId): string {
  return RULINGS[id].question;
}

/** Stands in a ruling's place for the quick reference. */
export const REFERENCE = 'reference';
