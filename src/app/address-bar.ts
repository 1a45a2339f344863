import { parseHash } from '../store/address.js';
import { hashOf, open } from '../store/open.js';
import type { TutorStore } from '../store/store.js';

/** Keeps the address and the store in step. Only a change of place adds to the history. */
export function followAddressBar(store: TutorStore) {
  let reading = false;

  function read() {
    reading = true;
    store.setState(open(parseHash(location.hash)));
    reading = false;
  }

  read();
  addEventListener('hashchange', read);

  store.subscribe((state, before) => {
    const hash = hashOf(state);
    if (reading || hash === hashOf(before)) return;
    const moved =
      state.place.view !== before.place.view || state.place.subject !== before.place.subject;
    try {
      history[moved ? 'pushState' : 'replaceState'](null, '', hash);
    } catch {
      // Safari refuses more than 100 changes in 10 seconds. The next one brings the address up to date.
    }
  });
}
