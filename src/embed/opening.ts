import { NO_GAME } from '../store/game/game.js';
import type { Address } from '../store/links/address.js';
import { addsNothing, readPage } from '../store/links/open.js';
import { editPage } from '../store/navigation.js';
import { type Fault, HOME, type Page } from '../store/page.js';
import { ANY_BOX } from '../store/rules.js';
import type { Action } from '../store/state.js';
import { createTutorStore, type TutorStore } from '../store/store.js';
import { type Language, languageNamed, unlessEnglish } from '../text/language.js';

/** The same roll or ruling, with its explanation under way. */
export function withPlayback(address: Address): Address {
  return {
    ...address,
    subject: address.subject ?? 'why',
    params: { ...address.params, play: '1' },
  };
}

export function storeOpenedAt(address: Address, language: Language): TutorStore {
  const read = readPage(address, ANY_BOX);
  // The Embed page belongs to the site, so to a widget it is one more unknown view.
  const page: Page =
    read.view === 'embed' ? { ...HOME, faults: [{ part: 'view', value: address.view }] } : read;
  // A widget has no remembered choice, so the rules in its attributes stand in for one.
  const rules = read.preview?.game.rules ?? ANY_BOX;
  const game = { ...NO_GAME, rules };
  const shown = page.preview && !addsNothing(page.preview.game, game) ? page.preview : null;
  const store = createTutorStore();
  store.setState({
    language: languageNamed(address.params.lang) ?? unlessEnglish(language),
    chosen: rules,
    game,
    page: { ...page, preview: shown && { ...shown, source: 'attributes' } },
  });
  return store;
}

/** A bare word would resolve against the host page, and send shared links there. */
const URL_OR_PATH = /^(https?:\/\/|\.{0,2}\/)/i;

/** `null` unless it is a web address. A path needs a page to be resolved against. */
export function siteFrom(attribute = '', page?: string): string | null {
  const written = attribute.trim();
  if (!URL_OR_PATH.test(written)) return null;
  try {
    const url = new URL(written, page);
    url.hash = '';
    return url.protocol.startsWith('http') ? url.href : null;
  } catch {
    return null;
  }
}

/** Sets or clears the fault for one attribute, without touching what the reader has entered. */
export function reportFault(part: Fault['part'], value: string | undefined): Action {
  return (state) => {
    const others = state.page.faults.filter((fault) => fault.part !== part);
    return editPage({ faults: value ? [...others, { part, value }] : others })(state);
  };
}
