// Fetched now, since by the time that it is shown its file may have left the server.
import '../screens/shell/Update.js';

/**
 * Caches the whole site, and calls `onUpdate` when a later release is ready. It gives the way to reload,
 * which lets that release in first. Until then an open tab keeps the files that it was built with.
 */
export async function keepForOffline(onUpdate: () => void) {
  const workers = navigator.serviceWorker;
  const registration = await workers.register('sw.js');
  let running = registration.active;

  function check() {
    running ??= registration.active;
    // Another tab may have let it in already.
    if (running && (registration.waiting || registration.active !== running)) onUpdate();
  }
  const watch = () => registration.installing?.addEventListener('statechange', check);
  registration.addEventListener('updatefound', watch);
  workers.addEventListener('controllerchange', check);
  watch();
  check();

  // A browser looks only when a page loads, and a tab at a table may stay open for weeks.
  const look = () => void registration.update().catch(() => {});
  addEventListener('hashchange', look);
  document.addEventListener('visibilitychange', () => document.hidden || look());

  return () => {
    const { waiting } = registration;
    if (!waiting) return location.reload();
    waiting.addEventListener(
      'statechange',
      () => waiting.state === 'activated' && location.reload(),
    );
    return waiting.postMessage('take-over', []);
  };
}
