import { useEffect, useEffectEvent, useRef } from 'react';
import type { Walkthrough } from './use-walkthrough.js';

const MOVES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Steps by arrow key while the focus is inside the ref's element, or wherever `keys` hears them. */
export function useArrowKeys({ cursor, frame, seek }: Walkthrough, keys?: EventTarget) {
  const area = useRef<HTMLDivElement>(null);

  const onKey = useEffectEvent((event: Event) => {
    if (!(event instanceof KeyboardEvent) || event.altKey || event.ctrlKey || event.metaKey) return;
    const move = MOVES[event.key];
    const usesArrows =
      event.target instanceof Element && event.target.matches('input, select, textarea');
    if (!move || !frame || usesArrows) return;
    event.preventDefault();
    seek(cursor + move);
  });

  useEffect(() => {
    const target = keys ?? area.current;
    target?.addEventListener('keydown', onKey);
    return () => target?.removeEventListener('keydown', onKey);
  }, [keys]);

  return area;
}
