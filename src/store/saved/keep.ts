import { shallow } from 'zustand/vanilla/shallow';
import type { Unsaved } from '../state.js';
import type { TutorStore } from '../store.js';
import { CHOICE_FORMAT } from './choice.js';
import { decode, encode, fieldsIn, type Format, keyOf, textOrNull } from './format.js';
import { GAME_FORMAT } from './game.js';
import { LANGUAGE_FORMAT } from './language.js';
import { mergeTabs, type Whose } from './merge.js';
import { withOldGame } from './old-shelves.js';
import { SET_UP_FORMAT } from './set-up.js';
import type { Shelves } from './shelves.js';

/** Restores what was saved, and saves every change from then on. */
export function keepSaved(store: TutorStore, shelves: Shelves) {
  const syncs = [
    keep(store, CHOICE_FORMAT, shelves),
    keep(store, LANGUAGE_FORMAT, shelves),
    keep(store, GAME_FORMAT, withOldGame(shelves)),
    keep(store, SET_UP_FORMAT, shelves),
  ];
  return {
    /** For a part that only one screen needs, and whose format loads with that screen. */
    keepToo: <Value>(format: Format<Value>) => void syncs.push(keep(store, format, shelves)),
    /** Takes in what other tabs have saved. */
    catchUp: () => syncs.forEach((sync) => sync()),
    /** Resolves a conflict between tabs with the reader's choice. */
    choose: (whose: Whose) => syncs.forEach((sync) => sync(whose)),
  };
}

/**
 * Syncs one part of the state with the device's storage, never overwriting text that this tab has
 * not seen. What cannot be written is kept in the tab's own storage, to survive a reload.
 */
function keep<Value>(store: TutorStore, format: Format<Value>, { device, tab }: Shelves) {
  const key = keyOf(format.part);
  const copy = fieldsIn(tab.read(key));
  let seen = textOrNull(copy.seen);
  /** `seen` as this release would write it, so that an unchanged value is not written again. */
  let saved = rewrite(seen);
  let held = decode(format, textOrNull(copy.mine) ?? seen).value;
  let reported: Unsaved | null = null;

  function rewrite(text: string | null): string {
    return encode(format, decode(format, text).value);
  }

  function sync(whose?: Whose) {
    const stored = device.read(key);
    const { value, mayWrite, problem } = mergeTabs(format, { seen, stored, mine: held, whose });
    if (mayWrite && stored !== seen) [seen, saved] = [stored, rewrite(stored)];

    const mine = encode(format, value);
    const isSaved = mayWrite && (mine === saved || device.write(key, mine));
    if (isSaved && mine !== saved) seen = saved = mine;
    const ownCopy = JSON.stringify({ seen, mine: isSaved ? undefined : mine });
    if (!tab.write(key, ownCopy)) tab.write(key, null);

    if (value !== held) hold(value);
    report(mayWrite && !isSaved ? 'refused' : (problem ?? null));
  }

  function hold(value: Value) {
    const change = format.put(value)(store.getState());
    held = format.pick({ ...store.getState(), ...change });
    store.setState(change);
  }

  /** Reports only changes, so a dismissed notice stays away. A loss shows until dismissed. */
  function report(why: Unsaved | null) {
    const isNews = why !== reported && (why !== null || !reported?.startsWith('lost'));
    reported = why;
    if (isNews) store.setState(({ unsaved }) => ({ unsaved: { ...unsaved, [format.part]: why } }));
  }

  hold(held);
  sync();
  store.subscribe(() => {
    const value = format.pick(store.getState());
    if (shallow(value, held)) return;
    held = value;
    sync();
  });
  return sync;
}
