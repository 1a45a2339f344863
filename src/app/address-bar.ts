import { fieldsOf } from '../rules/violation.js';
import { parseHash } from '../store/address.js';
import { hashOf, open, returnTo } from '../store/open.js';
import type { Action } from '../store/state.js';
import type { TutorStore } from '../store/store.js';

const RETRY_MS = 1000;

/**
 * Keeps the address and the store in step. Only a change of place adds to the history.
 * Each link that is opened begins a visit. Back within a visit changes the screen and nothing else.
 */
export function followAddressBar(store: TutorStore) {
  let visit = visitInHistory() ?? Date.now();
  let reading = false;
  let owesEntry = false;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function read(action: Action) {
    reading = true;
    store.setState(action);
    reading = false;
  }

  /** Safari allows 100 writes in 30 seconds, so a refused one is owed until it goes through. */
  function write(isNewPlace: boolean, hash: string) {
    clearTimeout(retry);
    owesEntry ||= isNewPlace;
    try {
      history[owesEntry ? 'pushState' : 'replaceState']({ visit }, '', hash || undefined);
      owesEntry = false;
    } catch {
      retry = setTimeout(() => write(false, hash), RETRY_MS);
    }
  }

  read(open(parseHash(location.hash)));
  write(false, location.hash);

  addEventListener('popstate', () => {
    owesEntry = false;
    const address = parseHash(location.hash);
    const isSameVisit = visitInHistory() === visit;
    visit = visitInHistory() ?? Date.now();
    read(isSameVisit ? returnTo(address) : open(address));
    write(false, isSameVisit ? hashOf(store.getState()) : location.hash);
  });

  store.subscribe((state, before) => {
    const hash = hashOf(state);
    if (reading || hash === hashOf(before)) return;
    const moved =
      state.place.view !== before.place.view || state.place.subject !== before.place.subject;
    write(moved, hash);
  });
}

function visitInHistory(): unknown {
  return fieldsOf(history.state).visit;
}
