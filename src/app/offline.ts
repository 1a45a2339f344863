/**
 * Caches the whole site, once the page has had the network to itself. A new version waits until
 * every tab of the old one is closed, so an open tab keeps the files that it was built with.
 */
export function keepForOffline() {
  addEventListener('load', async () => {
    try {
      await navigator.serviceWorker.register('sw.js');
    } catch {
      // Over plain HTTP, or where workers are blocked, the site still works online.
    }
  });
}
