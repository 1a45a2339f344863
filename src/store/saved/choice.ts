import { ANY_BOX, type Rules } from '../rules.js';
import { type Format, latest } from './format.js';
import { parse, rules } from './schemas.js';

export const CHOICE_FORMAT: Format<Rules> = {
  part: 'choice',
  version: 2,
  blank: ANY_BOX,
  pick: (state) => state.chosen,
  // A game under way keeps the rules that it has.
  put:
    (chosen) =>
    ({ game }) => ({ chosen, game: game.hasBegun ? game : { ...game, rules: chosen } }),
  write: ({ box, variant, options }) => ({ box, variant, options }),
  read(data) {
    const value = parse(rules, data);
    return value && { value };
  },
  merge: latest,
};
