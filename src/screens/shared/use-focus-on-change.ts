import { useEffect, useRef } from 'react';
import { bringIntoView, moveFocus } from '../../components/focus.js';

/**
 * When `moment` changes, which only the learner's own action does, focuses `target` and brings
 * `area` into view. It never acts on arrival, or on a change to `null`.
 */
export function useFocusOnChange<Target extends HTMLElement>(moment: unknown) {
  const area = useRef<HTMLDivElement>(null);
  const target = useRef<Target>(null);
  const previous = useRef(moment);

  useEffect(() => {
    if (previous.current === moment) return;
    previous.current = moment;
    if (moment === null) return;
    moveFocus(target.current);
    bringIntoView(area.current);
  }, [moment]);

  return [target, area] as const;
}
