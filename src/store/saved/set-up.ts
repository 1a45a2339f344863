import * as v from 'valibot';
import { NO_SET_UP, type SetUp } from '../state.js';
import { type Format, latest } from './format.js';
import { count, parse } from './schemas.js';

const answers = v.object({ players: v.nullable(count), wantsMissions: v.boolean(), step: count });

export const SET_UP_FORMAT: Format<SetUp> = {
  part: 'setup',
  version: 1,
  blank: NO_SET_UP,
  pick: (state) => state.setUp,
  put: (setUp) => () => ({ setUp }),
  write: (setUp) => setUp,
  read(data) {
    const value = parse(answers, data);
    return value && { value };
  },
  merge: latest,
};
