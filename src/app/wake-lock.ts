/** Keeps the screen on, if the browser allows it, until the returned function is called. */
export function keepAwake(): () => void {
  const stop = new AbortController();
  let lock: Promise<WakeLockSentinel | void> = Promise.resolve();
  function request() {
    lock = lock.then(async (held) => {
      const isWanted = !stop.signal.aborted && !document.hidden && (!held || held.released);
      return isWanted ? navigator.wakeLock?.request().catch(() => {}) : held;
    });
  }
  request();
  // Hiding the page releases the lock, and WebKit grants the first one only on a gesture.
  for (const type of ['visibilitychange', 'click']) {
    document.addEventListener(type, request, { capture: true, signal: stop.signal });
  }
  return () => {
    stop.abort();
    void lock.then((held) => held?.release());
  };
}
