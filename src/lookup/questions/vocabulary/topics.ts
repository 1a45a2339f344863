import type { RulingId } from '../../../rulebook/rulebook.js';
import { ATTACKING } from './attacking.js';
import { COMPARING } from './comparing.js';
import type { Cues } from './cues.js';
import { NOT_COVERED } from './not-covered.js';
import { ODDS } from './odds.js';
import { OPTIONS } from './options.js';
import { ROLLING } from './rolling.js';

const RULINGS: Readonly<Partial<Record<RulingId, Cues>>> = {
  ...COMPARING,
  ...ROLLING,
  ...ATTACKING,
  ...OPTIONS,
  ...ODDS,
};

/** Everything that a question may be about, by ruling id or by the name of an uncovered topic. */
export const TOPICS: Readonly<Record<string, Cues>> = { ...RULINGS, ...NOT_COVERED };
