import * as v from 'valibot';
import { PAID_SETS } from '../../rules/box.js';
import { ALL_CONTINENTS } from '../../rules/reinforcements.js';
import { latest, type SharedFormat } from './format.js';
import { count } from './table.js';

const turn = v.object({
  setsBefore: count,
  territories: v.string(),
  continents: v.array(v.picklist(ALL_CONTINENTS)),
  trades: v.array(v.object({ kind: v.nullable(v.picklist(PAID_SETS)), isLate: v.boolean() })),
  ownCards: count,
  hasCaptured: v.boolean(),
});

const game = v.object({
  turn,
  past: v.array(v.object({ turn, clearedTable: v.boolean() })),
  touchedAt: v.nullable(count),
});

export const GAME_FORMAT: SharedFormat = {
  part: 'game',
  version: 1,
  pick: (state) => state.game,
  write: (state) => state.game,
  restore: (data) => {
    const parsed = v.safeParse(game, data);
    return parsed.success ? () => ({ game: parsed.output }) : null;
  },
  merge: (base, mine, theirs) => ({ game: latest(base.game, mine.game, theirs.game) }),
};
