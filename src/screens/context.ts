import { createContext, use, useCallback, useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Loaders } from '../components/parts.js';
import type { BoxId } from '../rules/edition.js';
import type { Random } from '../rules/die.js';
import type { VariantId } from '../rules/variant.js';
import { withTime } from '../store/history.js';
import type { Rules } from '../store/rules.js';
import type { Whose } from '../store/saved/merge.js';
import { type Action, gameInView, type TutorState } from '../store/state.js';
import type { TutorStore } from '../store/store.js';
import type { Language } from '../text/language.js';
import { PRODUCT_NAME } from '../text/product.js';
import type { Landing } from './double-tap-guard.js';

export type Parts = Readonly<Record<Language, Loaders>>;

/** What the screens need from the site or widget that shows them. An omitted ability is off. */
export interface Host {
  readonly store: TutorStore;
  readonly random: Random;
  readonly parts: Parts;
  /** Where shared links lead; `null` when no site is known. */
  readonly site: string | null;
  /** Offers tabs, search and links to other screens, and not one screen alone. */
  readonly canBrowse: boolean;
  /** Has the window's height and landmarks to itself. */
  readonly fillsWindow?: boolean;
  /** Has room for a roll's board, verdict and steps, and no more. */
  readonly wantsBoardOnly?: boolean;
  /** The host page shows a ruling's question itself. */
  readonly hasOwnHeading?: boolean;
  /** Has a plain page for each classic ruling, beside `site`. */
  readonly hasRulingPages?: boolean;
  /** The tap that opened the widget, so that the second half of a double tap can be dropped. */
  readonly openingTap?: Landing | null;
  /** Where to listen for keyboard shortcuts, so that they work wherever the focus is. */
  readonly keys?: GlobalEventHandlers;
  /** Is told which language shows, as a tag for the document's `lang`. */
  readonly setLanguage?: (tag: string) => void;
  readonly setTitle?: (title: string) => void;
  /** Keeps the screen on until the returned function is called. */
  readonly keepAwake?: () => () => void;
  readonly print?: () => void;
  readonly reload?: () => void;
  /** Restarts on the latest release, at the same page, when a file of this one has left the server. */
  readonly renew?: (isAsked: boolean) => void;
  /** Settles which of two tabs' games is kept. */
  readonly chooseSaved?: (whose: Whose) => void;
  /** Restores the saved courses. It is called once, through `requestPart`, before Learn shows. */
  readonly restoreLearning?: () => Promise<void>;
  readonly embedPage?: ReactNode;
}

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('A screen must be inside <Tutor>.');
  return host;
}

/** The rules that a question names. They apply to its answer only, and change no setting. */
export const NamedRules = createContext<Rules | null>(null);

export function useTutor<T>(select: (state: TutorState) => T): T {
  return useStore(useHost().store, select);
}

export function useAct(): (action: Action) => void {
  const { store } = useHost();
  return useCallback((action) => store.setState(withTime(action, Date.now())), [store]);
}

/** The rules in force. */
export function useRules(): Rules {
  const inView = useTutor((state) => gameInView(state).rules);
  return use(NamedRules) ?? inView;
}

export function useVariant(): VariantId {
  return useRules().variant;
}

export function useBox(): BoxId | null {
  return useRules().box;
}

export function useTitle(screen: string) {
  const { setTitle } = useHost();
  useEffect(() => setTitle?.(`${screen} · ${PRODUCT_NAME}`), [setTitle, screen]);
}
