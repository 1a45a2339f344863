import { PARAM_NAMES, type Address } from '../store/address.js';
import { readNamed } from '../store/named.js';
import { open } from '../store/open.js';
import { inOrder, knownBox, type Action, type AddressFault } from '../store/state.js';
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

/** The same roll or ruling, with its explanation under way. */
export function playing(address: Address): Address {
  return {
    ...address,
    subject: address.subject ?? 'why',
    params: { ...address.params, play: '1' },
  };
}

export function storeOpenedAt(address: Address): TutorStore {
  const store = createTutorStore();
  // The Embed page belongs to the site, so to a widget it is one more unknown view.
  store.setState(
    address.view.toLowerCase() === 'embed'
      ? inOrder(open({ ...address, view: 'home' }), () => ({
          faults: [{ part: 'view', value: address.view }],
        }))
      : open(address),
  );
  // A widget has no remembered choice, so its owner's rules stand in for one.
  store.setState((state) => ({
    chosen: { box: knownBox(state), variant: state.variant, options: state.options },
  }));
  return store;
}

function viewImpliedBy({ rule, lesson, attacker, defender, q }: Attributes): string {
  if (rule) return 'rules';
  if (lesson) return 'learn';
  if ((attacker ?? defender) !== undefined) return 'roll';
  return q ? 'ask' : '';
}

/** A bare word would resolve against the host page, and send shared links there. */
const URL_OR_PATH = /^(https?:\/\/|\.{0,2}\/)/i;

/** `null` unless it is a web address. A path needs a page to be resolved against. */
export function siteFrom(attribute = '', page?: string): string | null {
  const written = attribute.trim();
  if (!URL_OR_PATH.test(written)) return null;
  try {
    const url = new URL(written, page);
    url.hash = '';
    return url.protocol.startsWith('http') ? url.href : null;
  } catch {
    return null;
  }
}

/** Replaces what was said of one attribute, and leaves everything entered as it is. */
export function reportFault(part: AddressFault['part'], value: string | undefined): Action {
  return ({ faults }) => ({
    faults: [...faults.filter((fault) => fault.part !== part), ...(value ? [{ part, value }] : [])],
  });
}
