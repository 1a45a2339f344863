import { fieldsOf } from '../rules/violation.js';
import { type Address, parseHash } from '../store/links/address.js';
import { takeLanguage } from '../store/links/open.js';
import { hashOf } from '../store/links/write.js';
import { fieldsIn, keyOf, textOrNull } from '../store/saved/format.js';
import type { Shelf } from '../store/saved/shelves.js';
import { encodeVisit, openAddress } from '../store/saved/visit.js';
import type { Action } from '../store/state.js';
import type { TutorStore } from '../store/store.js';
import { shelf } from './shelf.js';

/** Limits history writes: Safari allows 100 in 30 seconds, and Chromium 200 in 10. */
const GAP_MS = 500;
const BURST = 36;

/** The key for a history write still pending when the page unloaded, saved with the old address. */
const OWED = keyOf('address');
const session = shelf('sessionStorage');

/** What the tab's history entry should hold. A link that is still as it arrived has no `visit`. */
let entry = readEntry();
let owed: 'pushState' | 'replaceState' | null = null;
let restedAt = 0;
let retry: ReturnType<typeof setTimeout> | undefined;
const kept = { ...fieldsOf(fieldsOf(history.state).kept) };

function readEntry() {
  return { hash: location.hash, visit: textOrNull(fieldsOf(history.state).visit) };
}

/** Writes the history entry. A write that is throttled or refused is retried until it succeeds. */
function write() {
  clearTimeout(retry);
  owed ??= 'replaceState';
  const now = performance.now();
  if (restedAt - now > BURST * GAP_MS) {
    retry = setTimeout(write, GAP_MS);
    return;
  }
  restedAt = Math.max(restedAt, now) + GAP_MS;
  try {
    history[owed]({ visit: entry.visit, kept }, '', entry.hash || undefined);
    owed = null;
  } catch {
    retry = setTimeout(write, GAP_MS);
  }
}

/** The tab's history entry outlasts a reload even where storage is blocked. */
export const historyShelf: Shelf = {
  read: (key) => textOrNull(kept[key]),
  write(key, text) {
    if ((kept[key] ?? null) === text) return true;
    kept[key] = text;
    clearTimeout(retry);
    retry = setTimeout(write);
    return true;
  },
};

/** Keeps the address and the page in step. Only going to another page adds to the history. */
export function followAddressBar(
  store: TutorStore,
  oldVisit: ((address: Address) => Action) | null,
) {
  let isReading = false;
  let written = '';

  function read(action: Action) {
    isReading = true;
    store.setState(action);
    isReading = false;
    written = hashOf(store.getState());
    // The reader's game may have changed since they were at this entry, so update its address.
    if (entry.visit) entry = { ...entry, hash: written };
    write();
  }

  const left = fieldsIn(session.read(OWED));
  session.write(OWED, null);
  if (left.from === entry.hash) entry = { hash: String(left.hash), visit: textOrNull(left.visit) };
  const address = parseHash(entry.hash);
  // A reload keeps the address's language. Back to a visited page leaves it as it now is.
  store.setState(takeLanguage(address));
  if (oldVisit) {
    read(oldVisit(address));
    record();
  } else read(openAddress(address, entry.visit));

  function record() {
    const state = store.getState();
    written = hashOf(state);
    entry = { hash: written, visit: encodeVisit(state.page) };
    write();
  }

  addEventListener('pagehide', () => {
    if (owed) session.write(OWED, JSON.stringify({ from: location.hash, ...entry }));
  });

  addEventListener('popstate', () => {
    owed = null;
    entry = readEntry();
    read(openAddress(parseHash(entry.hash), entry.visit));
  });

  store.subscribe((state, { page: before, game }) => {
    const { view, subject, preview, faults } = state.page;
    if (isReading) return;
    const leavesPreview = before.preview && !preview && state.game === game;
    if (view !== before.view || subject !== before.subject || leavesPreview) owed = 'pushState';
    const hasNews = preview !== before.preview || faults.length < before.faults.length;
    if (owed === 'pushState' || hasNews || hashOf(state) !== written) record();
  });
}
