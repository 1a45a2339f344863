import { useSyncExternalStore } from 'react';
import { isStale } from '../../store/game/state.js';
import { useTutor } from '../context.js';

function onReturn(listener: () => void) {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** `stale` is a game untouched for a day, which must be asked about before it is counted on. */
export function useGameStatus(): 'none' | 'on' | 'stale' {
  const game = useTutor((state) => state.game);
  return useSyncExternalStore(onReturn, () => {
    if (game.touchedAt === null) return 'none';
    return isStale(game, Date.now()) ? 'stale' : 'on';
  });
}
