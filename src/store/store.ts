import { createStore, type StoreApi } from 'zustand/vanilla';
import { NO_BATTLE } from './battle/state.js';
import { NOTHING_LEARNED } from './learn/state.js';
import { EXAMPLE_ROLL } from './roll-entry.js';
import type { TutorState } from './state.js';

/** Apply an action with `store.setState(action)`. */
export type TutorStore = StoreApi<TutorState>;

export function createTutorStore(): TutorStore {
  return createStore<TutorState>(() => ({
    place: { view: 'roll', subject: null },
    variant: 'classic',
    options: [],
    chosen: { variant: 'classic', options: [] },
    roll: EXAMPLE_ROLL,
    battle: NO_BATTLE,
    learn: NOTHING_LEARNED,
    query: '',
    faults: [],
  }));
}
