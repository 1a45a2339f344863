import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { adoptStyles } from '../components/styles.js';
import type { Host } from '../screens/context.js';
import { fairRandom } from '../screens/fair-random.js';
import { late } from '../screens/late.js';
import { Tutor } from '../screens/Tutor.js';
import { createTutorStore } from '../store/store.js';
import { followAddressBar } from './address-bar.js';
import './page.css';
import { keepInBrowser } from './storage.js';
import { keepAwake } from './wake-lock.js';

const EmbedPage = late(async () => (await import('./embed-page/EmbedPage.js')).EmbedPage);

adoptStyles(document);

const store = createTutorStore();
const chooseSaved = keepInBrowser(store);
followAddressBar(store);
if (import.meta.env.PROD) keepForOffline();

const site = location.href.replace(/[?#].*/s, '');
const host: Host = {
  store,
  random: fairRandom(),
  site,
  canBrowse: true,
  fillsWindow: true,
  hasRulingPages: import.meta.env.PROD,
  keys: document,
  setTitle: (title) => {
    document.title = title;
  },
  scrollToTop: () => scrollTo(0, 0),
  bringIntoView: (element, block = 'nearest', behavior = 'smooth') => {
    element?.scrollIntoView({
      block,
      behavior: matchMedia('(prefers-reduced-motion)').matches ? 'instant' : behavior,
    });
  },
  keepAwake,
  print: () => print(),
  reload: () => location.reload(),
  chooseSaved,
  embedPage: <EmbedPage site={site} />,
};

const root = document.getElementById('root');
if (root) {
  // As a transition, the first render yields to the browser instead of blocking a slow phone.
  startTransition(() =>
    createRoot(root).render(
      <StrictMode>
        <Tutor host={host} />
      </StrictMode>,
    ),
  );
}

/**
 * Caches the whole site, once the page has had the network to itself. A new version waits until
 * every tab of the old one is closed, so an open tab keeps the files that it was built with.
 */
function keepForOffline() {
  addEventListener('load', async () => {
    try {
      await navigator.serviceWorker.register('sw.js');
    } catch {
      // Over plain HTTP, or where workers are blocked, the site still works online.
    }
  });
}
