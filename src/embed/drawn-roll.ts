import { type Drawn, EXAMPLES, hasExample } from '../rulebook/examples.js';
import { replay } from '../rules/battle.js';
import { checkRoll } from '../rules/check.js';
import { resolveRoll } from '../rules/roll.js';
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

  const example = hasExample(subject) && EXAMPLES[subject];
  if (view === 'rules' && readChoice(attributes, 'layout') === 'board' && example) {
    const roll = resolveRoll({ ...example, variant });
    return roll.ok ? { roll, ruling: subject } : null;
  }
  const { thrown, armies: typed, changes } = readThrown(params, rules.options);
  const checked = checkRoll({
    ...thrown,
    armies: bySide((side) => optionalNumber(typed[side])),
    variant,
  });
  if (view !== 'roll' || !changes || !checked.ok) return null;
  return { roll: replay({ thrown: checked.faces, changes, armies: checked.armies, variant }) };
}
