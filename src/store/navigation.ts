import { dequal } from 'dequal/lite';
import type { Given } from '../rulebook/given.js';
import type { Side } from '../rules/side.js';
import { type Confirmed, HOME, type Page, type Preview, previewRules, type View } from './page.js';
import { type Action, NOTHING_PENDING, type TutorState } from './state.js';

/** A page to link to. */
export interface Target {
  readonly view: View;
  readonly subject?: string | null;
  /** `null` for the reader's own game and rules. If omitted, `previewKept` decides. */
  readonly preview?: Preview | null;
  readonly entries?: Given | null;
}

export function pageAt(target: Target, state: TutorState): Page {
  const { view, subject = null, entries = null, preview = previewKept(view, state) } = target;
  const isSameTable = view === state.page.view && preview === state.page.preview;
  return {
    ...HOME,
    view,
    subject,
    entries,
    preview,
    ...(isSameTable && { claim: state.page.claim }),
  };
}

/** A preview lasts within its view. Other views keep only its rules, and Battle and Turn drop it. */
function previewKept(view: View, { page, game }: TutorState): Preview | null {
  const { preview } = page;
  if (!preview || view === page.view || view === 'embed') return preview;
  const { rules } = preview.game;
  const isOwn = view === 'battle' || view === 'turn' || dequal(rules, game.rules);
  return isOwn ? null : previewRules(rules, preview.source);
}

export function showPage(page: Page): Action {
  return () => ({ ...NOTHING_PENDING, page });
}

export function goToTarget(target: Target): Action {
  return (state) => showPage(pageAt(target, state))(state);
}

export function goTo(view: View, subject: string | null = null): Action {
  return goToTarget({ view, subject });
}

/** Opens the answer to typed text, under the reader's own rules and never a link's. */
export function ask(query: string): Action {
  return showPage({ ...HOME, view: 'ask', query });
}

export function editPage(change: Partial<Page>): Action {
  return ({ page }) => ({ page: { ...page, ...change } });
}

export function confirmReading(reading: Confirmed): Action {
  return editPage({ reading, entries: null });
}

export function seek(cursor: number): Action {
  return editPage({ cursor });
}

export function claimLosses(side: Side, lost: number): Action {
  return ({ page }) => ({ page: { ...page, claim: { ...page.claim, [side]: lost } } });
}
