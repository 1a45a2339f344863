import { createContext, use, useEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { BoxId, Edition } from '../rules/box.js';
import type { Random } from '../rules/die.js';
import type { VariantId } from '../rules/variant.js';
import type { Whose } from '../store/saved/keep.js';
import { knownBox, knownVariant, type Action, type TutorState } from '../store/state.js';
import type { TutorStore } from '../store/store.js';
import { shellText } from '../text/shell.js';

/** What the screens need from whoever shows them. What a host leaves out, it cannot or may not do. */
export interface Host {
  readonly store: TutorStore;
  readonly random: Random;
  /** Where shared links lead; `null` when no site is known. */
  readonly site: string | null;
  /** Offers tabs, search and links to other screens, and not one screen alone. */
  readonly canBrowse: boolean;
  /** Has the window's height and landmarks to itself. */
  readonly fillsWindow?: boolean;
  /** Has room for a roll's board, verdict and steps, and no more. */
  readonly wantsBoardOnly?: boolean;
  /** Asks a ruling's question itself. */
  readonly hasOwnHeading?: boolean;
  /** Has a plain page for each classic ruling, beside `site`. */
  readonly hasRulingPages?: boolean;
  /** Where keys are heard, wherever the focus is. */
  readonly keys?: GlobalEventHandlers;
  readonly setTitle?: (title: string) => void;
  /** Keeps the screen on, until the function that it gives is called. */
  readonly keepAwake?: () => () => void;
  readonly print?: () => void;
  readonly reload?: () => void;
  /** Settles which of two tabs' battles is kept. */
  readonly chooseSaved?: (whose: Whose) => void;
  readonly embedPage?: ReactNode;
}

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('A screen must be inside <Tutor>.');
  return host;
}

/** The rules that a question names. They hold for its answer, and are not the reader's choice. */
export const NamedRules = createContext<Edition | null>(null);

export function useTutor<T>(select: (state: TutorState) => T): T {
  const named = use(NamedRules);
  return useStore(useHost().store, (state) => select(named ? { ...state, ...named } : state));
}

export function useAct(): (action: Action) => void {
  return useHost().store.setState;
}

export function useVariant(): VariantId {
  return useTutor(knownVariant);
}

export function useBox(): BoxId | null {
  return useTutor(knownBox);
}

export function useEdition(): Edition {
  const [box, variant] = [useBox(), useVariant()];
  return useMemo(() => ({ box, variant }), [box, variant]);
}

export function useTitle(screen: string) {
  const { setTitle } = useHost();
  useEffect(() => setTitle?.(shellText.title(screen)), [setTitle, screen]);
}
