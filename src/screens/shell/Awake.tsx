import { useDeferredValue, useEffect } from 'react';
import { hasRolled } from '../../store/table/selectors.js';
import { useHost, useTutor } from '../context.js';
import { useGameStatus } from '../shared/use-game.js';

/** Keeps the screen on during a game, and at a table that has been rolled on. It draws nothing. */
export function Awake() {
  const { keepAwake } = useHost();
  const isRolling = useTutor(({ place, table }) => place.view === 'battle' && hasRolled(table));
  const isPlaying = useDeferredValue(useGameStatus() === 'on' || isRolling);
  useEffect(() => (isPlaying ? keepAwake?.() : undefined), [isPlaying, keepAwake]);
  return null;
}
