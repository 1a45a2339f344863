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
const chooseSaved = keepInBrowser(store);
followAddressBar(store, tabShelf);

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
  embedPage: <EmbedPage site={site} />,
};

function start() {
  const root = document.getElementById('root');
  if (!root) return;
  // As a transition, the first render yields to the browser instead of blocking a slow phone.
  startTransition(() =>
    createRoot(root).render(
      <StrictMode>
        <Tutor host={host} />
      </StrictMode>,
    ),
  );
}

// The splash stays until there are words to show: the reader's, or else English ones.
const fetchWords = (language: Language) => requestPart(IMPORTED_PARTS[language].core);
void fetchWords(languageInForce(store.getState()))
  .catch(() => fetchWords('en'))
  .then(start);
