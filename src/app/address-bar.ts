import { fieldsOf } from '../rules/violation.js';
import { parseHash } from '../store/address.js';
import { hashOf, open, returnTo } from '../store/open.js';
import { fieldsIn } from '../store/saved/format.js';
import type { Shelf } from '../store/saved/keep.js';
import type { Action } from '../store/state.js';
import type { TutorStore } from '../store/store.js';
import { shelf } from './shelf.js';

/** Safari allows 100 writes in 30 seconds, and Chromium silently drops those past 200 in 10. This stays under both. */
const GAP_MS = 500;
const BURST = 36;

/** The address that was still owed when the page went, under the one that it had. */
const OWED = 'risk-dice-tutor:address';
const session = shelf('sessionStorage');

let visit = visitInHistory() ?? Date.now();
let hash = location.hash;
let owesEntry = false;
let restedAt = 0;
let retry: ReturnType<typeof setTimeout> | undefined;
const kept = { ...fieldsOf(fieldsOf(history.state).kept) };

/** A write that must wait, or is refused, is owed until it goes through. */
function write() {
  clearTimeout(retry);
  const now = performance.now();
  if (restedAt - now > BURST * GAP_MS) {
    retry = setTimeout(write, GAP_MS);
    return;
  }
  restedAt = Math.max(restedAt, now) + GAP_MS;
  try {
    history[owesEntry ? 'pushState' : 'replaceState']({ visit, kept }, '', hash || undefined);
    owesEntry = false;
  } catch {
    retry = setTimeout(write, GAP_MS);
  }
}

/** The tab's history entry outlasts a reload even where storage is blocked. */
export const historyShelf: Shelf = {
  read: (key) => (typeof kept[key] === 'string' ? kept[key] : null),
  write(key, text) {
    if ((kept[key] ?? null) === text) return true;
    kept[key] = text;
    clearTimeout(retry);
    retry = setTimeout(write);
    return true;
  },
};

/**
 * Keeps the address and the store in step. Only a change of place adds to the history.
 * Each link that is opened begins a visit. Back within a visit changes the screen and nothing else.
 */
export function followAddressBar(store: TutorStore) {
  let reading = false;
  let written = '';

  function read(action: Action) {
    reading = true;
    store.setState(action);
    reading = false;
    written = hashOf(store.getState());
  }

  const owed = fieldsIn(session.read(OWED));
  session.write(OWED, null);
  if (owed.visit === visit && owed.from === hash) hash = String(owed.hash);
  read(open(parseHash(hash)));
  write();

  addEventListener('pagehide', () => {
    if (hash !== location.hash) {
      session.write(OWED, JSON.stringify({ visit, from: location.hash, hash }));
    }
  });

  addEventListener('popstate', () => {
    owesEntry = false;
    const address = parseHash(location.hash);
    const isSameVisit = visitInHistory() === visit;
    visit = visitInHistory() ?? Date.now();
    read(isSameVisit ? returnTo(address) : open(address));
    hash = isSameVisit ? written : location.hash;
    write();
  });

  store.subscribe((state, before) => {
    const now = hashOf(state);
    if (reading || now === written) return;
    hash = written = now;
    owesEntry ||=
      state.place.view !== before.place.view || state.place.subject !== before.place.subject;
    write();
  });
}

function visitInHistory(): unknown {
  return fieldsOf(history.state).visit;
}
