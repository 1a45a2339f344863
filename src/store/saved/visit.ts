import * as v from 'valibot';
import type { Format } from './format.js';
import { lessons } from './lessons.js';
import { both, count, option, table, written } from './table.js';
import { fromVersion1, version1 } from './visit-v1.js';

const rules = { variant: v.string(), options: v.array(option) };

const entered = v.union([v.string(), v.number(), v.boolean()]);
const given = v.record(
  v.string(),
  v.union([entered, v.array(entered), v.record(v.string(), entered)]),
);
const inTool = v.nullish(v.object({ key: v.string(), given }), null);

const visit = v.union([
  v.object({
    ...rules,
    shown: table,
    isOnShow: v.boolean(),
    claim: both(v.nullable(count)),
    tool: inTool,
  }),
  v.object({ ...rules, ...version1.entries }),
]);

/** What is on show in one tab and is not in its address, so that a reload returns to it. */
export const VISIT_FORMAT: Format = {
  part: 'visit',
  version: 2,
  write: ({ variant, options, shown, isOnShow, claim, tool }) => ({
    variant,
    options,
    shown: written(shown),
    isOnShow,
    claim,
    ...(tool && { tool }),
  }),
  restore: (data) => {
    const [parsed, learned] = [v.safeParse(visit, data), v.safeParse(lessons, data)];
    if (!parsed.success || !learned.success) return null;
    const { variant, options, ...dice } = parsed.output;
    return (state) => ({
      variant,
      options,
      ...('shown' in dice ? dice : fromVersion1(dice, { ...state, variant, options })),
      learn: { ...state.learn, ...learned.output },
    });
  },
};
