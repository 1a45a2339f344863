import * as v from 'valibot';
import { BOX_IDS, boxImpliedBy } from '../../rules/box.js';
import { withBox } from '../state.js';
import { latest, type SharedFormat } from './format.js';
import { option, variant } from './table.js';

const choice = v.object({
  // Version 1 had none, and one of its variants was a box.
  box: v.optional(v.nullable(v.picklist(BOX_IDS))),
  variant,
  options: v.array(option),
});

export const CHOICE_FORMAT: SharedFormat = {
  part: 'choice',
  version: 2,
  pick: (state) => state.chosen,
  write: ({ chosen: { box, variant: dice, options } }) => ({ box, variant: dice, options }),
  restore: (data) => {
    const parsed = v.safeParse(choice, data);
    if (!parsed.success) return null;
    const { variant: dice, box = boxImpliedBy(dice), options } = parsed.output;
    return () => ({ chosen: { ...withBox(box, dice), options } });
  },
  // The latest pick wins, and the rules in force in this tab stay as they are.
  merge: (base, mine, theirs) => ({ chosen: latest(base.chosen, mine.chosen, theirs.chosen) }),
};
