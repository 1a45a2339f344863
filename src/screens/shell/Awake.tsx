import { useDeferredValue, useEffect } from 'react';
import { hasRolled } from '../../store/game/table.js';
import { useHost, useTutor } from '../context.js';
import { useIsStale } from '../shared/use-stale.js';

/** Keeps the screen on while turns are added up here, and at a table that has been rolled on. It draws nothing. */
export function Awake() {
  const { keepAwake } = useHost();
  const isInUse = useTutor(({ page, game }) => {
    const hasFought = hasRolled(game) || game.turn.battles.length > 0;
    return game.setsBefore !== null || (page.view === 'battle' && hasFought);
  });
  const isPlaying = useDeferredValue(!useIsStale() && isInUse);
  useEffect(() => (isPlaying ? keepAwake?.() : undefined), [isPlaying, keepAwake]);
  return null;
}
