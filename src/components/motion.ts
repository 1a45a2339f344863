import { animate } from 'framer-motion/dom/mini';
import { useEffectEvent, useLayoutEffect, useRef } from 'react';

export interface Move {
  /** The last one must be what the element's own style gives: motion only leads up to the state. */
  readonly transform: string[];
  readonly seconds: number;
}

/** Plays a move whenever `value` changes. The ref goes on the element that moves. */
export function useMoveOnChange<T>(value: T, moveFrom: (previous: T) => Move | null) {
  const ref = useRef<HTMLSpanElement>(null);
  const shown = useRef(value);
  const currentMoveFrom = useEffectEvent(moveFrom);

  useLayoutEffect(() => {
    const previous = shown.current;
    shown.current = value;
    const element = ref.current;
    const move = previous === value ? null : currentMoveFrom(previous);
    if (!move || !element || !motionIsWanted()) return undefined;
    const playing = animate(
      [element],
      { transform: move.transform },
      { duration: move.seconds, ease: 'easeOut' },
    );
    // Cancelling, unlike stopping, leaves no half-way pose behind.
    return () => playing.cancel();
  }, [value]);

  return ref;
}

/** Props for an element that holds a transform, and glides there from the one before. */
export function usePose(transform: string, seconds: number) {
  const ref = useMoveOnChange(transform, (previous) => ({
    transform: [previous, transform],
    seconds,
  }));
  return { ref, style: { transform } };
}

export function motionIsWanted(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}
