import { useEffect, useEffectEvent, useRef } from 'react';

/** Hears these keys while the focus is inside the ref's element, or else wherever `target` does. */
export function useKeys(
  target: EventTarget | undefined,
  handlers: Readonly<Record<string, ((event: KeyboardEvent) => void) | undefined>>,
) {
  const area = useRef<HTMLDivElement>(null);
  const onKey = useEffectEvent((event: Event) => {
    if (!(event instanceof KeyboardEvent) || event.altKey || event.ctrlKey || event.metaKey) return;
    const handler = handlers[event.key];
    const isTyping =
      event.target instanceof Element && event.target.matches('input, select, textarea');
    const isPressing =
      event.key === 'Enter' && event.target instanceof Element && event.target.matches('a, button');
    if (!handler || isTyping || isPressing) return;
    event.preventDefault();
    handler(event);
  });

  useEffect(() => {
    const listener = target ?? area.current;
    listener?.addEventListener('keydown', onKey);
    return () => listener?.removeEventListener('keydown', onKey);
  }, [target]);
  return area;
}
