import { useDeferredValue, useEffect } from 'react';
import { hasRolled } from '../../store/game/table.js';
import { useHost, useTutor } from '../context.js';
import { useIsStale } from '../shared/use-stale.js';

/** Keeps the screen on while a game's turns are tracked, or at the table once dice are rolled. */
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
