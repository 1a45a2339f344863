import { clientsClaim } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

/** The build puts the list of the site's files here. */
declare const self: { readonly __WB_MANIFEST: PrecacheEntry[]; skipWaiting: () => Promise<void> };

clientsClaim();
addEventListener('message', ({ data }) => data === 'take-over' && void self.skipWaiting());
// With clean URLs, our faq.html would answer for a host's own /faq.
precacheAndRoute(self.__WB_MANIFEST, {
  cleanURLs: false,
  // Ignore the whole query, which never names another file. Workbox would keep a bare "?".
  urlManipulation: ({ url }) => [new URL(url.pathname.replace(/\/$/, '/index.html'), url)],
});
