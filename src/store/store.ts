import { createStore, type StoreApi } from 'zustand/vanilla';
import { NO_BATTLE } from './battle/state.js';
import { NOTHING_LEARNED } from './learn/state.js';
import { NO_ROLL } from './roll/state.js';
import { NO_QUERY, type TutorState } from './state.js';

/** Apply an action with `store.setState(action)`. */
export type TutorStore = StoreApi<TutorState>;

export function createTutorStore(): TutorStore {
  return createStore<TutorState>(() => ({
    place: { view: 'home', subject: null },
    cursor: 0,
    variant: 'classic',
    options: [],
    chosen: { variant: 'classic', options: [] },
    roll: NO_ROLL,
    battle: NO_BATTLE,
    learn: NOTHING_LEARNED,
    ...NO_QUERY,
    faults: [],
    unsaved: {},
  }));
}
