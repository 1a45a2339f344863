import { keepSaved } from '../../../src/store/saved/keep.js';
import { keepLearning } from '../../../src/store/saved/learning.js';
import { createTutorStore } from '../../../src/store/store.js';
import { storeAt } from '../drive.js';

export function shelf(texts = {}) {
  const it = {
    texts,
    isFull: false,
    read: (key) => texts[key] ?? null,
    write(key, text) {
      if (text === null) delete texts[key];
      else if (it.isFull) return false;
      else texts[key] = text;
      return true;
    },
  };
  return it;
}

/** A tab of the site. It hears of other tabs only when told to catch up, as one that sleeps does. */
export function openTab(device, link = '', tab = shelf()) {
  const store = createTutorStore();
  const keeper = keepSaved(store, { device, tab });
  keepLearning(keeper);
  const driver = storeAt(link, store);
  return Object.assign(driver, keeper, { reload: () => openTab(device, driver.entry, tab) });
}
