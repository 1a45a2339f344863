import { createContext, use, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Random } from '../rules/die.js';
import type { VariantId } from '../rules/variant.js';
import { knownVariant } from '../store/roll-entry.js';
import type { Action, TutorState } from '../store/state.js';
import type { TutorStore } from '../store/store.js';

/** What the screens need from whoever shows them. */
export interface Host {
  readonly store: TutorStore;
  readonly random: Random;
  /** The whole page, the whole tutor inside someone's page, or one screen of it there. */
  readonly form: 'page' | 'whole' | 'compact';
  /** Where shared links lead; `null` when no site is known. */
  readonly site: string | null;
  readonly embedPage?: ReactNode;
}

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('A screen must be inside <Tutor>.');
  return host;
}

export function useTutor<T>(select: (state: TutorState) => T): T {
  return useStore(useHost().store, select);
}

export function useAct(): (action: Action) => void {
  return useHost().store.setState;
}

export function useVariant(): VariantId {
  return useTutor(knownVariant);
}
