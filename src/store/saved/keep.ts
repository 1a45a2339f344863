import type { SavedPart, TutorState, Unsaved } from '../state.js';
import type { TutorStore } from '../store.js';
import { BATTLE_FORMAT } from './battle.js';
import { CHOICE_FORMAT } from './choice.js';
import {
  decode,
  encode,
  fieldsIn,
  isFromLaterRelease,
  keyOf,
  type SharedFormat,
} from './format.js';
import { GAME_FORMAT } from './game.js';
import { LESSONS_FORMAT } from './lessons.js';
import { PROGRESS_FORMAT } from './progress.js';
import { VISIT_FORMAT } from './visit.js';

/** Somewhere to keep text. `write` says whether it worked, and `null` removes. */
export interface Shelf {
  readonly read: (key: string) => string | null;
  readonly write: (key: string, text: string | null) => boolean;
}

interface Shelves {
  /** Shared by every tab, for good. */
  readonly device: Shelf;
  /** This tab's own, until it is closed. */
  readonly tab: Shelf;
}

export type Whose = 'mine' | 'theirs';

/** Restores what was saved, and saves every change from then on. */
export function keepSaved(store: TutorStore, shelves: Shelves) {
  const keepers = [CHOICE_FORMAT, BATTLE_FORMAT, GAME_FORMAT, PROGRESS_FORMAT, LESSONS_FORMAT].map(
    (format) => keepShared(store, format, shelves),
  );
  keepVisit(store, shelves.tab);
  return {
    /** Takes in what other tabs have saved. */
    catchUp: () => keepers.forEach(({ sync }) => sync()),
    /** Settles what could not be merged. */
    choose: (whose: Whose) => keepers.forEach(({ sync }) => sync(whose)),
  };
}

/**
 * Never writes over text that this tab has not seen. The tab keeps a copy of its own, with the
 * text that it grew from, so that a reload brings back nothing older and nobody else's.
 */
function keepShared(store: TutorStore, format: SharedFormat, { device, tab }: Shelves) {
  const key = keyOf(format);
  const report = reporter(store, format.part);
  const copy = fieldsIn(tab.read(key));
  let seen = textOrNull(copy.seen);
  let isSyncing = false;

  function stateIn(text: string | null): TutorState {
    const blank = store.getInitialState();
    return { ...blank, ...decode(format, text)?.(blank) };
  }

  function save(whose?: Whose): Unsaved | null {
    const text = device.read(key);
    if (isFromLaterRelease(format, text)) return 'later-release';
    const isDamaged = text !== seen && text !== null && !decode(format, text);
    if (isDamaged) [seen, saved] = [text, encode(format, stateIn(null))];
    if (text !== seen) {
      const [mine, theirs] = [store.getState(), stateIn(text)];
      const merged = format.merge(stateIn(seen), mine, theirs);
      if (merged !== 'ask') store.setState(merged);
      else if (whose === 'theirs') store.setState(decode(format, encode(format, theirs)) ?? {});
      else if (!whose) return 'other-tab';
      seen = text;
      saved = encode(format, theirs);
    }
    const mine = encode(format, store.getState());
    if (mine === saved) return isDamaged ? 'damaged' : null;
    if (!device.write(key, mine)) return 'refused';
    seen = saved = mine;
    return null;
  }

  function sync(whose?: Whose) {
    if (isSyncing) return;
    isSyncing = true;
    const unsaved = save(whose);
    const mine = unsaved ? encode(format, store.getState()) : undefined;
    if (!tab.write(key, JSON.stringify({ seen, mine }))) tab.write(key, null);
    isSyncing = false;
    report(unsaved);
  }

  // Text that opens as the same thing is not written again, so a corrupt one is left alone too.
  let saved = encode(format, stateIn(seen));
  store.setState(decode(format, textOrNull(copy.mine) ?? seen) ?? {});
  sync();
  store.subscribe((state, before) => {
    if (format.pick(state) !== format.pick(before)) sync();
  });
  return { sync };
}

function textOrNull(value: unknown): string | null {
  return typeof value === 'string' ? value : null;
}

function keepVisit(store: TutorStore, tab: Shelf) {
  const key = keyOf(VISIT_FORMAT);
  const report = reporter(store, 'visit');
  if (isFromLaterRelease(VISIT_FORMAT, tab.read(key))) {
    report('later-release');
    return;
  }
  store.setState(decode(VISIT_FORMAT, tab.read(key)) ?? {});
  store.subscribe((state) => {
    // Left there, an older visit would come back in place of this one. A roll is safe in the address.
    if (!tab.write(key, encode(VISIT_FORMAT, state))) tab.write(key, null);
  });
}

/** Tells only of a change, so that a notice once dismissed stays away. */
function reporter(store: TutorStore, part: SavedPart) {
  let last: Unsaved | null = null;
  return (why: Unsaved | null) => {
    if (why === last) return;
    last = why;
    store.setState(({ unsaved }) => ({ unsaved: { ...unsaved, [part]: why } }));
  };
}
