// Fetched now, since by the time that it is shown its file may have left the server.
import '../screens/shell/Update.js';
import type { TutorStore } from '../store/store.js';
import type { Language } from '../text/language.js';

/**
 * Caches the site in English and the language in force, and tells the store when a later release is ready. Returns a function
 * that activates that release and reloads. Until then, an open tab keeps its own release's files.
 */
export async function keepForOffline(store: TutorStore) {
  const workers = navigator.serviceWorker;
  const registration = await workers.register('sw.js');
  let running = registration.active;

  function check() {
    running ??= registration.active;
    // Another tab may have activated the new release already.
    if (running && (registration.waiting || registration.active !== running)) {
      store.setState({ hasUpdate: true });
    }
  }
  const watch = () => registration.installing?.addEventListener('statechange', check);
  registration.addEventListener('updatefound', watch);
  workers.addEventListener('controllerchange', check);
  watch();
  check();

  // A release that waits needs its own files of the language too.
  const keepLanguage = (language: Language | null) =>
    void workers.ready.then(({ active, waiting, installing }) => {
      for (const worker of [active, waiting, installing]) {
        if (language) worker?.postMessage({ language }, []);
      }
    });
  keepLanguage(store.getState().language);
  store.subscribe(({ language }, before) => language !== before.language && keepLanguage(language));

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
