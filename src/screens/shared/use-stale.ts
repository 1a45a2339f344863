import { useCallback, useSyncExternalStore } from 'react';
import { isStale } from '../../store/history.js';
import { useHost } from '../context.js';

/** Whether the reader's game has been untouched for a day, so they must be asked if it is still on. */
export function useIsStale(): boolean {
  const { store } = useHost();
  const subscribe = useCallback(
    (listener: () => void) => {
      const stop = store.subscribe(listener);
      document.addEventListener('visibilitychange', listener);
      return () => {
        stop();
        document.removeEventListener('visibilitychange', listener);
      };
    },
    [store],
  );
  return useSyncExternalStore(subscribe, () => isStale(store.getState(), Date.now()));
}
