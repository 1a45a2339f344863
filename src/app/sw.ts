import { clientsClaim } from 'workbox-core';
import { precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

interface Lifecycle {
  readonly data?: 'take-over' | { readonly language: string };
  waitUntil: (work: Promise<unknown>) => void;
}

declare const self: {
  /** The build puts the list of the site's files here. */
  readonly __WB_MANIFEST: { url: string; revision: string | null }[];
  readonly registration: ServiceWorkerRegistration;
  skipWaiting: () => Promise<void>;
  addEventListener: (type: string, listener: (event: Lifecycle) => void) => void;
};

const files = self.__WB_MANIFEST;

/** The build names a script that only some languages need like `core.de-1a2b.js`, or `index.de.it-1a2b.js`. */
const languagesOf = (url: string) =>
  /((?:\.[a-z]{2})+)-[\w-]+\.js$/.exec(url)?.[1]?.split('.').slice(1) ?? [];

const languageFiles = files
  .map(({ url }) => new URL(url, location.href).href)
  .filter((url) => languagesOf(url).length > 0);

const openLanguages = () => caches.open(`risk-dice-tutor:languages:${self.registration.scope}`);

/** Their names change with their content, so a cached one is never stale. */
async function keepLanguages(languages: readonly (string | undefined)[]) {
  const cache = await openLanguages();
  const wanted = languageFiles.filter((url) =>
    languagesOf(url).some((it) => languages.includes(it)),
  );
  await Promise.all(wanted.map(async (url) => (await cache.match(url)) ?? cache.add(url)));
}

/** A new release fetches the languages that the last one kept. */
async function renewLanguages() {
  const kept = (await (await openLanguages()).keys()).map(({ url }) => languagesOf(url));
  await keepLanguages(kept.filter((it) => it.length === 1).flat());
}

async function dropOldFiles() {
  const cache = await openLanguages();
  const old = (await cache.keys()).filter(({ url }) => !languageFiles.includes(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

clientsClaim();
self.addEventListener('install', (event) => event.waitUntil(renewLanguages()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldFiles()));
self.addEventListener('message', (event) => {
  const { data } = event;
  event.waitUntil(data === 'take-over' ? self.skipWaiting() : keepLanguages([data?.language]));
});

registerRoute(
  ({ url }) => languageFiles.includes(url.href),
  async ({ url, request }) => (await (await openLanguages()).match(url)) ?? fetch(request),
);
precacheAndRoute(
  files.filter(({ url }) => languagesOf(url).length === 0),
  {
    // With clean URLs, our faq.html would answer for a host's own /faq.
    cleanURLs: false,
    // Ignore the whole query, which never names another file. Workbox would keep a bare "?".
    urlManipulation: ({ url }) => [new URL(url.pathname.replace(/\/$/, '/index.html'), url)],
  },
);
