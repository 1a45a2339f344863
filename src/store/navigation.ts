import type { Action, View } from './state.js';

/** Changes the screen, and keeps what was entered on every screen. */
export function goTo(view: View, subject: string | null = null): Action {
  return () => ({ place: { view, subject }, faults: [], ...(view === 'ask' ? {} : { query: '' }) });
}

export function ask(query: string): Action {
  return () => ({ place: { view: 'ask', subject: null }, faults: [], query });
}

export const dismissFaults: Action = () => ({ faults: [] });
