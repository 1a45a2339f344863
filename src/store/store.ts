import { createStore, type StoreApi } from 'zustand/vanilla';
import { NO_GAME } from './game/state.js';
import { NOTHING_LEARNED } from './learn/state.js';
import { NO_QUERY, type TutorState } from './state.js';
import { EMPTY_TABLE, HANDS_OFF, NEITHER } from './table/state.js';

/** Apply an action with `store.setState(action)`. */
export type TutorStore = StoreApi<TutorState>;

export function createTutorStore(): TutorStore {
  return createStore<TutorState>(() => ({
    place: { view: 'home', subject: null },
    cursor: 0,
    autoplay: false,
    variant: 'classic',
    options: [],
    box: null,
    chosen: { box: null, variant: 'classic', options: [] },
    table: EMPTY_TABLE,
    game: NO_GAME,
    shown: EMPTY_TABLE,
    isOnShow: false,
    ...HANDS_OFF,
    claim: NEITHER,
    learn: NOTHING_LEARNED,
    ...NO_QUERY,
    tool: null,
    hasUpdate: false,
    faults: [],
    unsaved: {},
  }));
}
