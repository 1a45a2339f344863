import { keepSaved, type Shelf } from '../store/saved/keep.js';
import type { TutorStore } from '../store/store.js';
import { historyShelf } from './address-bar.js';

export function keepInBrowser(store: TutorStore) {
  const session = shelf('sessionStorage');
  const { catchUp, choose } = keepSaved(store, {
    device: shelf('localStorage'),
    tab: {
      read: (key) => historyShelf.read(key) ?? session.read(key),
      write: (key, text) => historyShelf.write(key, session.write(key, text) ? null : text),
    },
  });
  addEventListener('storage', catchUp);
  // A tab that slept has missed its storage events.
  document.addEventListener('visibilitychange', catchUp);
  return choose;
}

/** Where storage is blocked, even naming it throws. */
function shelf(name: 'localStorage' | 'sessionStorage'): Shelf {
  return {
    read(key) {
      try {
        return window[name].getItem(key);
      } catch {
        return null;
      }
    },
    write(key, text) {
      try {
        if (text === null) window[name].removeItem(key);
        else window[name].setItem(key, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}
