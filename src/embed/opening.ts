import { PARAM_NAMES, type Address } from '../store/address.js';
import { readNamed } from '../store/named.js';
import { open } from '../store/open.js';
import { inTurn } from '../store/state.js';
import { createTutorStore, type TutorStore } from '../store/store.js';
import type { Attributes } from './attributes.js';

export function addressFrom(attributes: Attributes): Address {
  const view = attributes.view?.trim() || viewImpliedBy(attributes);
  const subjects = new Map([
    ['rules', attributes.rule],
    ['learn', attributes.lesson],
  ]);
  return {
    view,
    subject: subjects.get(view.toLowerCase())?.trim() || null,
    params: readNamed(PARAM_NAMES, (name) => attributes[name]),
  };
}

export function storeOpenedAt(address: Address): TutorStore {
  const store = createTutorStore();
  // The Embed page belongs to the site, so to a widget it is one more unknown view.
  store.setState(
    address.view.toLowerCase() === 'embed'
      ? inTurn(open({ ...address, view: 'roll' }), () => ({
          faults: [{ part: 'view', value: address.view }],
        }))
      : open(address),
  );
  return store;
}

function viewImpliedBy({ rule, lesson, attacker, defender, q }: Attributes): string {
  if (rule) return 'rules';
  if (lesson) return 'learn';
  if ((attacker ?? defender) !== undefined) return 'roll';
  return q ? 'ask' : '';
}
