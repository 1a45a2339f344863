import type { Shelf } from '../store/saved/shelves.js';

/** Where storage is blocked, even reading `window[name]` throws. */
export function shelf(name: 'localStorage' | 'sessionStorage'): Shelf {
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
