import { useEffect, useState } from 'react';

const SECOND_TAP_MS = 600;

/** Whether `value` turned true so lately that a tap now was aimed at what showed before. */
export function useJustBecame(value: boolean): boolean {
  const [isSettled, setSettled] = useState(value);
  if (isSettled && !value) setSettled(false);
  useEffect(() => {
    if (!value) return undefined;
    const timer = setTimeout(() => setSettled(true), SECOND_TAP_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return value && !isSettled;
}
