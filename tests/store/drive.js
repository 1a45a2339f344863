import { parseHash } from '../../src/store/links/address.js';
import { hashOf } from '../../src/store/links/write.js';
import { encodeVisit, openAddress } from '../../src/store/saved/visit.js';
import { gameInView } from '../../src/store/state.js';
import { createTutorStore } from '../../src/store/store.js';

/** A store opened at a link, or at an `entry` of its history, with the few things that tests do to one. */
export function storeAt(link = '', store = createTutorStore()) {
  const driver = {
    store,
    get state() {
      return store.getState();
    },
    get inView() {
      return gameInView(store.getState());
    },
    get hash() {
      return hashOf(store.getState());
    },
    /** What the browser's history keeps of this page. Opening it is going Back. */
    get entry() {
      return { hash: driver.hash, visit: encodeVisit(driver.state.page) };
    },
    act(...actions) {
      for (const action of actions) store.setState(action);
      return driver;
    },
    open: (to) => driver.act(openAddress(parseHash(to.hash ?? to), to.visit ?? null)),
  };
  return driver.open(link);
}
