import { EXAMPLES } from '../rulebook/examples.js';
import type { RulingId } from '../rulebook/rulebook.js';
import { resolveRoll } from '../rules/roll.js';
import { verdictOn } from '../store/game/table.js';
import { tidied } from '../store/links/address.js';
import { readRules } from '../store/links/rules.js';
import { readRoll } from '../store/links/table.js';
import { ANY_BOX } from '../store/rules.js';
import { type Drawn, EXAMPLE_HEADLINES } from '../text/examples.js';
import { addressFrom, type Attributes, chosen } from './attributes.js';

/** The roll that a widget would rule on with nothing to object to, or the example that its board would show. */
export function rollIn(attributes: Attributes): Drawn | null {
  const { view, subject, params } = addressFrom(tidied(attributes));
  const { rules, faults } = readRules(params, ANY_BOX);
  if (faults.length > 0) return null;

  const example = new Map(Object.entries(EXAMPLES)).get(subject ?? '');
  if (view === 'rules' && chosen(attributes, 'layout') === 'board' && example) {
    const roll = resolveRoll({ ...example, variant: rules.variant });
    return roll.ok ? { roll, headline: EXAMPLE_HEADLINES[subject as RulingId] } : null;
  }
  const read = readRoll(params, rules);
  const roll = view === 'roll' && read.faults.length === 0 && verdictOn(read.game);
  return roll ? { roll } : null;
}
