import * as v from 'valibot';
import { SIDES } from '../../rules/side.js';
import type { ActivityId } from '../../tutor/learn/activity.js';
import { BELIEF_IDS } from '../../tutor/learn/belief.js';
import type { Format } from './format.js';
import { both, count, face, option, table, written } from './table.js';
import { fromVersion1, version1 } from './visit-v1.js';

const side = v.picklist(SIDES);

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

const common = {
  variant: v.string(),
  options: v.array(option),
  activities: v.record(v.string(), activity),
  brazil: v.optional(brazil),
};

const visit = v.union([
  v.object({ ...common, shown: table, isOnShow: v.boolean(), claim: both(v.nullable(count)) }),
  v.object({ ...common, ...version1.entries }),
]);

/** What is under way in one tab and is not in its address, so that a reload returns to it. */
export const VISIT_FORMAT: Format = {
  part: 'visit',
  version: 2,
  write: ({ variant, options, shown, isOnShow, claim, learn }) => ({
    variant,
    options,
    shown: written(shown),
    isOnShow,
    claim,
    activities: learn.activities,
    brazil: learn.brazil,
  }),
  restore: (data) => {
    const parsed = v.safeParse(visit, data);
    if (!parsed.success) return null;
    const { activities, brazil: played, variant, options, ...dice } = parsed.output;
    return (state) => ({
      variant,
      options,
      ...('shown' in dice ? dice : fromVersion1(dice, { ...state, variant, options })),
      learn: { ...state.learn, activities, brazil: played ?? state.learn.brazil },
    });
  },
};
