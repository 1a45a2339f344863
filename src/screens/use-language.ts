import { startTransition, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { isAtHand, requestPart } from '../components/parts.js';
import { languageInForce } from '../store/state.js';
import type { Language } from '../text/language.js';
import type { Host } from './context.js';

/**
 * The language to show: the one in force once its words have come, and the one before until then.
 * `shown` is `null` before any have. If the first cannot be fetched, English stands in.
 */
export function useLanguage({ store, parts }: Host) {
  const wanted = useStore(store, languageInForce);
  const [shown, setShown] = useState(() => (isAtHand(parts[wanted].core) ? wanted : null));
  const [failed, setFailed] = useState<readonly Language[]>([]);
  const missing = failed.includes(wanted) ? wanted : null;
  const next = missing ? (shown ?? 'en') : wanted;

  useEffect(() => {
    let isNext = true;
    requestPart(parts[next].core).then(
      // In a transition, the screen stays as it is while its other words are fetched.
      () => isNext && startTransition(() => setShown(next)),
      () => setFailed((before) => [...before, next]),
    );
    return () => void (isNext = false);
  }, [parts, next]);

  return { shown, missing, retry: () => setFailed([]) };
}
