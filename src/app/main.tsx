import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { requestPart } from '../components/parts.js';
import { adoptStyles } from '../components/styles.js';
import type { Host } from '../screens/context.js';
import { fairRandom } from '../screens/fair-random.js';
import { IMPORTED_PARTS } from '../screens/imported-parts.js';
import { late } from '../screens/late.js';
import { Tutor } from '../screens/Tutor.js';
import { languageInForce } from '../store/state.js';
import { keyOf } from '../store/saved/format.js';
import { createTutorStore } from '../store/store.js';
import { type Language, languageNamed, unlessEnglish } from '../text/language.js';
import { followAddressBar } from './address-bar.js';
import './page.css';
import { keepInBrowser, tabShelf } from './storage.js';
import { keepAwake } from './wake-lock.js';

const EmbedPage = late(async () => (await import('./embed-page/EmbedPage.js')).EmbedPage);

adoptStyles(document);

const store = createTutorStore();
store.setState({ language: unlessEnglish(navigator.languages.map(languageNamed).find(Boolean)) });
const { chooseSaved, restoreLearning } = keepInBrowser(store);

let reload = () => location.reload();
// Register the service worker after the load, so that its caching does not slow the page.
addEventListener('load', async () => {
  try {
    const { keepForOffline } = await import('./offline.js');
    if (import.meta.env.PROD) {
      reload = await keepForOffline(store);
    }
  } catch {
    // Over plain HTTP, or where workers are blocked, the site still works online.
  }
});

const site = location.href.replace(/[?#].*/s, '');
const host: Host = {
  store,
  random: fairRandom(),
  parts: IMPORTED_PARTS,
  site,
  canBrowse: true,
  fillsWindow: true,
  hasRulingPages: import.meta.env.PROD,
  keys: document,
  setLanguage: (tag) => {
    document.documentElement.lang = tag;
  },
  setTitle: (title) => {
    document.title = title;
  },
  keepAwake,
  print: () => print(),
  reload: () => reload(),
  chooseSaved,
  restoreLearning,
  embedPage: <EmbedPage site={site} />,
};

/** A tab that was open under an earlier release may still hold its visit, lessons included. */
async function openTab() {
  const text = tabShelf.read(keyOf('visit'));
  if (!text) return followAddressBar(store, null);
  const { openOldVisit } = await import('../store/saved/old-visit.js');
  await requestPart(restoreLearning);
  followAddressBar(store, (address) => openOldVisit(address, text));
  return void tabShelf.write(keyOf('visit'), null);
}

async function start(root: HTMLElement) {
  await openTab().catch(() => followAddressBar(store, null));
  // This tab may hold progress that it could not save before a reload.
  if (tabShelf.read(keyOf('progress'))) void requestPart(restoreLearning);
  // The splash stays until there are words to show: the reader's, or else English ones.
  const fetchWords = (language: Language) => requestPart(IMPORTED_PARTS[language].core);
  await fetchWords(languageInForce(store.getState())).catch(() => fetchWords('en'));
  // As a transition, the first render yields to the browser instead of blocking a slow phone.
  startTransition(() =>
    createRoot(root).render(
      <StrictMode>
        <Tutor host={host} />
      </StrictMode>,
    ),
  );
}

const root = document.getElementById('root');
if (root) void start(root);
