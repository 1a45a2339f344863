import { keepSaved } from '../store/saved/keep.js';
import type { Shelf } from '../store/saved/shelves.js';
import type { TutorStore } from '../store/store.js';
import { historyShelf } from './address-bar.js';
import { shelf } from './shelf.js';

const [local, session] = [shelf('localStorage'), shelf('sessionStorage')];

export const tabShelf: Shelf = {
  read: (key) => historyShelf.read(key) ?? session.read(key),
  write: (key, text) => historyShelf.write(key, session.write(key, text) ? null : text),
};

export function keepInBrowser(store: TutorStore) {
  let persisting: unknown;
  const keeper = keepSaved(store, {
    device: {
      ...local,
      write(key, text) {
        // Firefox prompts the reader for this, so wait until there is something to save.
        persisting ??= navigator.storage?.persist?.();
        return local.write(key, text);
      },
    },
    tab: tabShelf,
  });
  addEventListener('storage', keeper.catchUp);
  // A tab that slept has missed its storage events.
  document.addEventListener('visibilitychange', keeper.catchUp);
  return {
    chooseSaved: keeper.choose,
    restoreLearning: async () => (await import('../store/saved/learning.js')).keepLearning(keeper),
  };
}
