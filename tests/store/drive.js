import { formatHash, parseHash } from '../../src/store/address.js';
import { addressOf, open } from '../../src/store/open.js';
import { createTutorStore } from '../../src/store/store.js';

/** A store opened at a link, with the few things that tests do to one. */
export function storeAt(hash = '', store = createTutorStore()) {
  const driver = {
    store,
    get state() {
      return store.getState();
    },
    get hash() {
      return formatHash(addressOf(store.getState()));
    },
    act(...actions) {
      for (const action of actions) store.setState(action);
      return driver;
    },
    open: (link) => driver.act(open(parseHash(link))),
  };
  return driver.open(hash);
}
