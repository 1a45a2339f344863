import * as v from 'valibot';
import { FACES } from '../../rules/die.js';
import { EXPERT_OPTIONS } from '../../rules/expert.js';
import { SIDES } from '../../rules/side.js';
import type { ActivityId } from '../../tutor/learn/activity.js';
import { BELIEF_IDS } from '../../tutor/learn/belief.js';
import { withRoomForDice } from '../battle/selectors.js';
import { NO_ROLL } from '../roll/state.js';
import type { Format } from './format.js';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const face = v.picklist(FACES);
const side = v.picklist(SIDES);
const option = v.picklist(EXPERT_OPTIONS);
const both = <Schema extends v.GenericSchema>(each: Schema) =>
  v.object({ attacker: each, defender: each });

const rollEntry = v.object({
  thrown: both(v.array(v.union([v.number(), v.string()]))),
  changes: v.array(v.object({ option, index: count, face })),
  armies: both(v.string()),
  isSettled: v.boolean(),
  isGiven: v.boolean(),
  heldArmies: v.nullable(both(v.string())),
  commanderUsed: v.boolean(),
  lastLosses: v.nullable(both(count)),
});

const battleEntry = v.object({
  armies: both(v.string()),
  onward: v.optional(v.array(v.string()), []),
  stopAt: v.string(),
  showsCurrent: v.boolean(),
  announced: both(v.nullable(count)),
  entered: both(v.array(face)),
});

const armies = both(count);
const roll = v.object({ ...both(v.array(face)).entries, armies });
const exercise = v.variant('kind', [
  v.object({ kind: v.picklist(['throw', 'pair', 'remove', 'predict', 'judge-look']), roll }),
  v.object({ kind: v.literal('judge-reroll'), roll, side, expert: v.boolean() }),
  v.object({ kind: v.literal('move-in'), roll, bound: v.picklist(['least', 'most']) }),
  v.object({ kind: v.literal('announce'), armies, side }),
  v.object({ kind: v.picklist(['favorite', 'hold']), armies }),
]);
const choice = v.union([count, v.boolean(), side, both(count)]);
const answer = v.union([v.array(both(face)), choice]);
const question = v.object({
  exercise,
  aim: v.nullable(v.picklist(BELIEF_IDS)),
  options: v.array(choice),
});
const activity = v.object({
  // The course is not loaded yet, and an id that it lacks is never asked for.
  id: v.custom<ActivityId>((id) => typeof id === 'string'),
  ahead: v.array(question),
  answer: v.nullable(answer),
  behind: v.array(v.object({ question, answer })),
});

const brazil = v.object({
  side,
  rounds: v.array(both(v.array(face))),
  announced: v.nullable(count),
  isSettled: v.boolean(),
  calledOff: v.boolean(),
  movedIn: v.nullable(count),
  mistake: v.nullable(v.object({ exercise, answer })),
  slips: count,
});

const visit = v.object({
  variant: v.string(),
  options: v.array(option),
  roll: v.object({ entry: rollEntry, past: v.array(rollEntry), claim: both(v.nullable(count)) }),
  battle: battleEntry,
  activities: v.record(v.string(), activity),
  brazil: v.optional(brazil),
});

/** What is under way in one tab and is not in its address, so that a reload returns to it. */
export const VISIT_FORMAT: Format = {
  part: 'visit',
  version: 1,
  pick: ({
    variant,
    options,
    roll: { entry, past, claim },
    battle: { armies, onward, stopAt, showsCurrent, announced, entered },
    learn,
  }) => ({
    variant,
    options,
    roll: { entry, past, claim },
    battle: { armies, onward, stopAt, showsCurrent, announced, entered },
    activities: learn.activities,
    brazil: learn.brazil,
  }),
  restore: (data) => {
    const parsed = v.safeParse(visit, data);
    if (!parsed.success) return null;
    const { variant, options, activities, ...entered } = parsed.output;
    return (state) => ({
      variant,
      options,
      roll: { ...NO_ROLL, ...entered.roll },
      // Another tab may have fought the battle on since.
      battle: withRoomForDice({ variant, battle: { ...state.battle, ...entered.battle } }),
      learn: { ...state.learn, activities, brazil: entered.brazil ?? state.learn.brazil },
    });
  },
};
