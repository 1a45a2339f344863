import { useEffect, useRef } from 'react';
import { bringIntoView, moveFocus } from '../../components/focus.js';

/**
 * When `key` changes, which only the learner's own action does, focuses `target` and brings
 * `area` into view. It never acts on arrival, or on a change to `null`.
 */
export function useFocusOnChange<Target extends HTMLElement>(key: unknown) {
  const area = useRef<HTMLDivElement>(null);
  const target = useRef<Target>(null);
  const previous = useRef(key);

  useEffect(() => {
    if (previous.current === key) return;
    previous.current = key;
    if (key === null) return;
    moveFocus(target.current);
    bringIntoView(area.current);
  }, [key]);

  return [target, area] as const;
}
