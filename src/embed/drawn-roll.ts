import { EXAMPLES } from '../rulebook/examples.js';
import { isExpertOption } from '../rules/expert.js';
import { tidied } from '../store/address.js';
import { contradictionIn, optionsListed, rulesFrom } from '../store/link-rules.js';
import { settledRoll } from '../store/table/entry.js';
import { givenRoll, rollFromParams } from '../store/table/params.js';
import type { Attributes } from './attributes.js';

/** The roll that a widget would rule on with nothing to object to, or the example that its board would show. */
export function rollIn(attributes: Attributes) {
  const { view, rule, lesson, layout, ...params } = tidied(attributes);
  const options = optionsListed(params);
  if (contradictionIn(params) || !options.every(isExpertOption)) return null;
  const { variant } = rulesFrom(params, { box: null, variant: 'classic', options: [] });

  const screen = view || (rule ? 'rules' : lesson ? 'learn' : 'roll');
  const example = new Map(Object.entries(EXAMPLES)).get(rule ?? '');
  if (screen === 'rules' && layout === 'board' && example) {
    return settledRoll(givenRoll(example, example.armies), variant);
  }
  const { entry, faults } = rollFromParams(params, options);
  return screen === 'roll' && faults.length === 0 ? settledRoll(entry, variant) : null;
}
