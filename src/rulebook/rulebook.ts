import { VARIANTS, changesAny, type VariantId } from '../rules/variant.js';
import { ATTACKING } from './attacking.js';
import { CARDS } from './cards.js';
import { COMPARING } from './comparing.js';
import { ODDS } from './odds.js';
import { OPTIONS } from './options.js';
import { ROLLING } from './rolling.js';
import type { Ruling, Sentences } from './ruling.js';
import { SET_UP } from './set-up.js';
import { TURN } from './turn.js';
import { WINNING } from './winning.js';

export const TOPICS = [
  { id: 'comparing', name: 'Comparing the dice', rulings: COMPARING },
  { id: 'rolling', name: 'Announcing and rolling', rulings: ROLLING },
  { id: 'attacking', name: 'Attacking and capturing', rulings: ATTACKING },
  { id: 'odds', name: 'Odds', rulings: ODDS },
  { id: 'set-up', name: 'Setting up', rulings: SET_UP },
  { id: 'turn', name: 'Armies and moves', rulings: TURN },
  { id: 'cards', name: 'Cards', rulings: CARDS },
  { id: 'winning', name: 'Winning, and the table', rulings: WINNING },
  { id: 'options', name: 'Options and editions', rulings: OPTIONS },
] as const;

type Topic = (typeof TOPICS)[number];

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

export function relatedTo(id: RulingId): RulingId[] {
  return RULINGS[id].related.filter(isRulingId);
}

export function questionOf(id: RulingId): string {
  return RULINGS[id].question;
}

export function answerOf(id: RulingId, variant: VariantId): string {
  return spelledOut(RULINGS[id].answer, variant);
}

export function detailOf(id: RulingId, variant: VariantId): string {
  return spelledOut(RULINGS[id].detail, variant);
}

export function differsFromClassic(id: RulingId, variant: VariantId): boolean {
  return changesAny(variant, RULINGS[id].dependsOn ?? []);
}

function spelledOut(sentences: Sentences, variant: VariantId): string {
  return typeof sentences === 'string' ? sentences : sentences(VARIANTS[variant], variant);
}
