import { useAnimate } from 'framer-motion/mini';
import { useLayoutEffect, useRef } from 'react';

export interface Move {
  /** The last one must be what the element's own style gives: motion only leads up to the state. */
  readonly transform: string[];
  readonly seconds: number;
}

/** Plays a move whenever `value` changes. The ref goes on the element that moves. */
export function useMoveOnChange<T>(value: T, moveFrom: (previous: T) => Move | null) {
  const [scope, animate] = useAnimate<HTMLSpanElement>();
  const shown = useRef(value);
  const latestMoveFrom = useRef(moveFrom);

  useLayoutEffect(() => {
    latestMoveFrom.current = moveFrom;
  });

  useLayoutEffect(() => {
    const previous = shown.current;
    shown.current = value;
    const move =
      previous === value || !motionIsWanted(scope.current)
        ? null
        : latestMoveFrom.current(previous);
    if (!move) return undefined;
    const playing = animate(
      scope.current,
      { transform: move.transform },
      { duration: move.seconds, ease: 'easeOut' },
    );
    // Cancelling, unlike stopping, leaves no half-way pose behind.
    return () => playing.cancel();
  }, [value, scope, animate]);

  return scope;
}

/** Props for an element that holds a transform, and glides there from the one before. */
export function usePose(transform: string, seconds: number) {
  const ref = useMoveOnChange(transform, (previous) => ({
    transform: [previous, transform],
    seconds,
  }));
  return { ref, style: { transform } };
}

function motionIsWanted(element: HTMLElement): boolean {
  return 'animate' in element && !matchMedia('(prefers-reduced-motion: reduce)').matches;
}
