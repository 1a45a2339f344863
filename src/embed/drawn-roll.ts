import { type Drawn, EXAMPLES, hasExample } from '../rulebook/examples.js';
import { replay } from '../rules/battle.js';
import { checkRoll } from '../rules/check.js';
import type { DieChange } from '../rules/expert.js';
import type { RulingId } from '../rulebook/rulebook.js';
import { bySide } from '../rules/side.js';
import { optionalNumber } from '../rules/typed.js';
import { tidyAddress } from '../store/links/address.js';
import { readThrown } from '../store/links/roll.js';
import { readRules } from '../store/links/rules.js';
import { ANY_BOX } from '../store/rules.js';
import { addressFrom, type Attributes, readChoice } from './attributes.js';

/** The legal roll that these attributes give, or the example of a ruling shown as a board. */
export function rollIn(attributes: Attributes): Drawn | null {
  const { view, subject, params } = addressFrom(tidyAddress(attributes));
  const { rules, faults } = readRules(params, ANY_BOX);
  const { variant } = rules;
  if (faults.length > 0) return null;

  function draw(dice: object, changes: readonly DieChange[], ruling?: RulingId) {
    const checked = checkRoll({ ...dice, variant });
    if (!checked.ok) return null;
    return {
      roll: replay({ thrown: checked.faces, changes, armies: checked.armies, variant }),
      ruling,
    };
  }

  const example = hasExample(subject) && EXAMPLES[subject];
  if (view === 'rules' && readChoice(attributes, 'layout') === 'board' && example) {
    return draw(example, [], subject);
  }
  const { thrown, armies: typed, changes } = readThrown(params, rules.options);
  const armies = bySide((side) => optionalNumber(typed[side]));
  return view === 'roll' && changes ? draw({ ...thrown, armies }, changes) : null;
}
