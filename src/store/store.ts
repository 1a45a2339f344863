import { createStore, type StoreApi } from 'zustand/vanilla';
import { NO_GAME } from './game/game.js';
import { NOTHING_LEARNED } from './learn/state.js';
import { HOME } from './page.js';
import { ANY_BOX } from './rules.js';
import { NOTHING_PENDING, NO_SET_UP, type TutorState } from './state.js';

/** Apply an action with `store.setState(action)`. */
export type TutorStore = StoreApi<TutorState>;

export function createTutorStore(): TutorStore {
  return createStore<TutorState>(() => ({
    game: NO_GAME,
    history: [],
    playedAt: null,
    chosen: ANY_BOX,
    language: null,
    chosenLanguage: null,
    page: HOME,
    setUp: NO_SET_UP,
    learn: NOTHING_LEARNED,
    ...NOTHING_PENDING,
    hasUpdate: false,
    unsaved: {},
  }));
}
