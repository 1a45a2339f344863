import { useEffect, useEffectEvent, useRef } from 'react';
import { isWithin } from '../../components/focus.js';

/** Listens for these keys on `target` or, without one, inside the returned ref's element. */
export function useKeys(
  target: GlobalEventHandlers | undefined,
  handlers: Readonly<Record<string, ((event: KeyboardEvent) => void) | undefined>>,
) {
  const area = useRef<HTMLDivElement>(null);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const handler = handlers[event.key];
    const isTyping = isWithin(event, 'input, select, textarea');
    const isPressing = event.key === 'Enter' && isWithin(event, 'a, button');
    if (!handler || isTyping || isPressing) return;
    event.preventDefault();
    handler(event);
  });

  useEffect(() => {
    const listener: GlobalEventHandlers | null = target ?? area.current;
    listener?.addEventListener('keydown', onKey);
    return () => listener?.removeEventListener('keydown', onKey);
  }, [target]);
  return area;
}
