import { test as base } from './fixtures.js';
import { serve } from './server.js';

export const ROLL = '<risk-tutor attacker="3" defender="4"></risk-tutor>';

export const pageWith = (body, head = '') => `<!doctype html><html lang="en"><head>
  <meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title>${head}
  </head><body><main><h1>Host</h1>${body}</main></body></html>`;

export const test = base.extend({
  /** Someone else's site, on another origin than the tutor's. */
  host: async ({ page, site }, provide) => {
    const server = await serve();
    const script = `<script src="${site.url}embed.js" defer></script>`;
    async function paste(body, head) {
      server.pages['/host.html'] = pageWith(body, head);
      await page.goto(`${server.origin}/host.html`);
    }
    await provide({ ...server, script, paste, embed: (body, head) => paste(body + script, head) });
    await server.stop();
  },
});

export const fetchesOf = (server, file) =>
  server.requests.filter((path) => path.endsWith(`/${file}`)).length;

/** Lets observers, effects and anything that they schedule have their turn. */
export const settled = (page) =>
  page.evaluate(async () => {
    for (let turn = 0; turn < 3; turn++) {
      await new Promise(requestAnimationFrame);
      await new Promise((done) => requestIdleCallback(done));
    }
  });

/** Runs in the page, before its scripts. */
export function watchLayoutShift() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
}
