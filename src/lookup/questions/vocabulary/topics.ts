import type { RulingId } from '../../../rulebook/rulebook.js';
import { ATTACKING } from './attacking.js';
import { CARDS } from './cards.js';
import { COMPARING } from './comparing.js';
import { ODDS } from './odds.js';
import { OFF_TOPIC } from './off-topic.js';
import { OPTIONS } from './options.js';
import { ROLLING } from './rolling.js';
import { SET_UP } from './set-up.js';
import { TURN } from './turn.js';
import { WINNING } from './winning.js';

const RULINGS: Readonly<Record<RulingId, string>> = {
  ...ATTACKING,
  ...CARDS,
  ...COMPARING,
  ...ODDS,
  ...OPTIONS,
  ...ROLLING,
  ...SET_UP,
  ...TURN,
  ...WINNING,
};

/** The cues of everything that a question may be about, by ruling id or off-topic subject. */
export const TOPICS: Readonly<Record<string, string>> = { ...RULINGS, ...OFF_TOPIC };
