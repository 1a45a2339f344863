// Fetched now, since by the time that it is shown its file may have left the server.
import '../screens/shell/Update.js';

/**
 * Caches the whole site, and calls `onUpdate` when a later release is ready. Returns a function
 * that activates that release and reloads. Until then, an open tab keeps its own release's files.
 */
export async function keepForOffline(onUpdate: () => void) {
  const workers = navigator.serviceWorker;
  const registration = await workers.register('sw.js');
  let running = registration.active;

  function check() {
    running ??= registration.active;
    // Another tab may have activated the new release already.
    if (running && (registration.waiting || registration.active !== running)) onUpdate();
  }
  const watch = () => registration.installing?.addEventListener('statechange', check);
  registration.addEventListener('updatefound', watch);
  workers.addEventListener('controllerchange', check);
  watch();
  check();

  // Browsers check for updates only on a page load, and a tab may stay open for weeks.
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
