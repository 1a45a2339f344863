import { CHOICE_FORMAT } from '../store/saved/choice.js';
import { BATTLE_FORMAT } from '../store/saved/battle.js';
import { decode, encode, type Format } from '../store/saved/format.js';
import { PROGRESS_FORMAT } from '../store/saved/progress.js';
import type { TutorStore } from '../store/store.js';

const FORMATS: readonly Format[] = [CHOICE_FORMAT, BATTLE_FORMAT, PROGRESS_FORMAT];

/** Each format has its own key, so one that is corrupt costs nothing but itself. */
export function keepOnDevice(store: TutorStore) {
  for (const format of FORMATS) {
    unlessBlocked(() => {
      const restore = decode(format, localStorage.getItem(format.key) ?? '');
      if (restore) store.setState(restore);
    });
    store.subscribe((state, before) => {
      if (format.pick(state) === format.pick(before)) return;
      unlessBlocked(() => localStorage.setItem(format.key, encode(format, state)));
    });
  }
}

function unlessBlocked(access: () => void) {
  try {
    access();
  } catch {
    // Storage that is blocked or full only means that the next visit starts afresh.
  }
}
