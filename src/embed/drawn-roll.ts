import { EXAMPLES } from '../rulebook/examples.js';
import { resolveRoll } from '../rules/roll.js';
import { verdictOn } from '../store/game/table.js';
import { tidied } from '../store/links/address.js';
import { readRules } from '../store/links/rules.js';
import { readRoll } from '../store/links/table.js';
import { ANY_BOX } from '../store/rules.js';
import { addressFrom, type Attributes, chosen } from './attributes.js';

/** The roll that a widget would rule on with nothing to object to, or the example that its board would show. */
export function rollIn(attributes: Attributes) {
  const { view, subject, params } = addressFrom(tidied(attributes));
  const { rules, faults } = readRules(params, ANY_BOX);
  if (faults.length > 0) return null;

  const example = new Map(Object.entries(EXAMPLES)).get(subject ?? '');
  if (view === 'rules' && chosen(attributes, 'layout') === 'board' && example) {
    const roll = resolveRoll({ ...example, variant: rules.variant });
    return roll.ok ? roll : null;
  }
  const roll = readRoll(params, rules);
  return view === 'roll' && roll.faults.length === 0 ? verdictOn(roll.game) : null;
}
