/** Keeps the screen on until the function that it gives is called. A browser may refuse, and then the screen just sleeps. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  const request = () => {
    // Hiding the page releases the lock.
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => {});
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
