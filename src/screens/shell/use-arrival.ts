import { useEffect, useRef } from 'react';
import { useHost } from '../context.js';

/** On reaching a new place: starts it from the top, and rescues the focus if its holder went away. */
export function useArrival(place: string) {
  const { scrollToTop } = useHost();
  const shell = useRef<HTMLDivElement>(null);
  const main = useRef<HTMLDivElement>(null);
  const previous = useRef(place);
  const lastFocused = useRef<EventTarget | null>(null);

  useEffect(() => {
    const element = shell.current;
    const remember = (event: FocusEvent) => (lastFocused.current = event.target);
    element?.addEventListener('focusin', remember);
    return () => element?.removeEventListener('focusin', remember);
  }, []);

  useEffect(() => {
    if (previous.current === place) return;
    previous.current = place;
    scrollToTop?.();
    const holderIsGone = lastFocused.current instanceof Node && !lastFocused.current.isConnected;
    if (holderIsGone && document.activeElement === document.body) {
      main.current?.focus({ preventScroll: true });
    }
  }, [place, scrollToTop]);

  return { shell, main };
}
