import { fieldsOf } from '../rules/violation.js';
import { parseHash } from '../store/address.js';
import { hashOf, open, returnTo } from '../store/open.js';
import type { Action } from '../store/state.js';
import type { TutorStore } from '../store/store.js';

/**
 * Keeps the address and the store in step. Only a change of place adds to the history.
 * Each link that is opened begins a visit. Back within a visit changes the screen and nothing else.
 */
export function followAddressBar(store: TutorStore) {
  let visit = visitInHistory() ?? Date.now();
  let reading = false;

  function read(action: Action) {
    reading = true;
    store.setState(action);
    reading = false;
  }

  function write(method: 'pushState' | 'replaceState', hash: string) {
    try {
      history[method]({ visit }, '', hash || undefined);
    } catch {
      // Safari limits how often. The next change brings the address up to date.
    }
  }

  read(open(parseHash(location.hash)));
  write('replaceState', location.hash);

  addEventListener('popstate', () => {
    const address = parseHash(location.hash);
    const isSameVisit = visitInHistory() === visit;
    visit = visitInHistory() ?? Date.now();
    read(isSameVisit ? returnTo(address) : open(address));
    write('replaceState', isSameVisit ? hashOf(store.getState()) : location.hash);
  });

  store.subscribe((state, before) => {
    const hash = hashOf(state);
    if (reading || hash === hashOf(before)) return;
    const moved =
      state.place.view !== before.place.view || state.place.subject !== before.place.subject;
    write(moved ? 'pushState' : 'replaceState', hash);
  });
}

function visitInHistory(): unknown {
  return fieldsOf(history.state).visit;
}
