import { ROLL, fetchesOf, pageWith, settled, test } from './embed-host.js';
import { atRest, button, changeDie, expect, press, verdict } from './fixtures.js';
import { SITE_DIR, serve } from './server.js';

test.use({ serviceWorkers: 'allow' });

const OVERBEARING = `<style>
  html { font-size: 62.5%; direction: rtl; --gap: 90px; --ink: red; --focus: red }
  * { color: red; font: italic 40px/3 cursive; letter-spacing: 5px; text-align: center;
      text-transform: uppercase; white-space: pre; box-sizing: content-box }
  button, p, svg, .button, .stack { display: none !important }
</style>`;

/** Where everything in the widget is, and how it is written. */
const layoutOf = (page) =>
  page.locator('.tutor').evaluate((tutor) => {
    const origin = tutor.getBoundingClientRect();
    return [...tutor.querySelectorAll('p, button, legend')]
      .filter((element) => element.checkVisibility())
      .map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const { color, fontFamily, fontStyle } = getComputedStyle(element);
        const box = [x - origin.x, y - origin.y, width, height].map(Math.round);
        return [...box, color, fontFamily, fontStyle].join();
      });
  });

test('the host’s styles do not reach it', async ({ page, host }) => {
  const layouts = [];
  for (const head of ['', OVERBEARING]) {
    await host.embed(`<div style="position:fixed;top:0;left:0;width:360px">${ROLL}</div>`, head);
    await expect(verdict(page)).toBeVisible();
    await settled(page);
    await atRest(page);
    layouts.push(await layoutOf(page));
  }
  expect(layouts[1]).toEqual(layouts[0]);
});

test('it leaks no styles and no globals', async ({ page, host, site }) => {
  await host.paste(
    `<div id="mine" class="tutor" style="width:200px"><b class="button notice">Mine</b></div>${ROLL}`,
  );
  const look = () =>
    page.evaluate(() => ({
      styles: [...document.querySelectorAll('#mine, #mine *')].map((element) => {
        const style = getComputedStyle(element);
        return [...style].map((name) => style.getPropertyValue(name)).join();
      }),
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      globals: Object.keys(window).filter((name) => !/^__(pw|playwright)/.test(name)),
    }));
  const before = await look();
  await page.addScriptTag({ url: `${site.url}embed.js` });
  await expect(verdict(page)).toBeVisible();
  expect(await look()).toEqual(before);
});

test('it works from another origin that sends no CORS headers', async ({ page, host, site }) => {
  await host.embed(ROLL);
  await expect(verdict(page)).toHaveText('Attacker loses 1 army.');
  expect(host.origin).not.toBe(site.origin);
  expect(fetchesOf(host, 'widget.js')).toBe(0);
});

test('it, the frame, the FAQ and the site work under default-src self', async ({ page }) => {
  const own = await serve(SITE_DIR, {
    headers: { 'content-security-policy': "default-src 'self'" },
  });
  own.pages['/host.html'] = pageWith(`${ROLL}<script src="${own.url}embed.js" defer></script>`);
  await page.addInitScript(() => {
    window.blocked = [];
    addEventListener('securitypolicyviolation', (event) => blocked.push(event.violatedDirective));
  });
  for (const path of ['/host.html', 'frame.html?rule=ties', 'faq.html', './#/embed']) {
    await page.goto(new URL(path, own.url).href);
    if (path === '/host.html') await press(page, 'Show why', 'Next step');
    await button(page, 'Previous step').first().click();
    await expect(page.locator('.widget .tutor').first()).toHaveCSS('border-radius', '19.6px');
    expect(await page.evaluate(() => window.blocked), path).toEqual([]);
  }
  await own.stop();
});

test('it passes its nonce on', async ({ page, host, site }) => {
  await host.paste(
    `${ROLL}<script nonce="abc" src="${site.url}embed.js" defer></script>`,
    `<meta http-equiv="content-security-policy" content="script-src 'nonce-abc'">`,
  );
  await expect(verdict(page)).toBeVisible();
});

test('ten widgets are independent', async ({ page, host, site }) => {
  await host.embed(ROLL.repeat(10));
  for (const widget of await page.locator('risk-tutor').all()) {
    await widget.evaluate((element) => element.scrollIntoView());
    await expect(verdict(widget)).toBeVisible();
  }
  await changeDie(page.locator('risk-tutor').nth(3), 'attacker', 3, 6);
  await expect(verdict(page)).toHaveText(
    Array(10).fill('Attacker loses 1 army.').with(3, 'Defender loses 1 army.'),
  );
  expect(fetchesOf(site, 'widget.js')).toBe(1);
});

test('the script included twice is harmless', async ({ page, host, site }) => {
  await host.embed(host.script + ROLL);
  await expect(verdict(page)).toHaveCount(1);
  expect(fetchesOf(site, 'widget.js')).toBe(1);
});

/** Runs in the page: counts pending timers, and the listeners on what outlives a widget. */
function countLeftovers() {
  const timers = new Set();
  const listeners = [];
  for (const kind of ['Timeout', 'Interval']) {
    const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]];
    window[`set${kind}`] = (run, delay) => {
      const id = set(() => (kind === 'Timeout' && timers.delete(id), run()), delay);
      timers.add(id);
      return id;
    };
    window[`clear${kind}`] = (id) => (timers.delete(id), clear(id));
  }
  for (const method of ['addEventListener', 'removeEventListener']) {
    const original = EventTarget.prototype[method];
    EventTarget.prototype[method] = function (type, listener, options) {
      const target = this ?? window;
      const isOurs = /(embed|widget)\.js/.test(new Error().stack);
      const outlives = !(target instanceof Node) || document.contains(target);
      const at = listeners.findIndex((it) => it.target === target && it.listener === listener);
      if (method === 'removeEventListener' && at >= 0) listeners.splice(at, 1);
      if (method === 'addEventListener' && isOurs && outlives) {
        listeners.push({ target, type, listener });
      }
      return original.call(target, type, listener, options);
    };
  }
  window.leftovers = () => ({ timers: timers.size, listeners: listeners.map(({ type }) => type) });
}

test('removing and re-adding leaves no timers or listeners', async ({ page, host }) => {
  await host.embed(ROLL, `<script>(${countLeftovers.toString()})()</script>`);
  const widget = await page.locator('risk-tutor').elementHandle();
  const leftovers = () => page.evaluate(() => window.leftovers());

  for (let round = 0; round < 3; round += 1) {
    await press(page, 'Show why', 'Play');
    expect((await leftovers()).timers).toBeGreaterThan(0);
    await widget.evaluate((element) => element.remove());
    // React adds the first and framer-motion the other, once for the page however many come and go.
    await expect
      .poll(leftovers, { timeout: 1500 })
      .toEqual({ timers: 0, listeners: ['selectionchange', 'resize'] });
    await widget.evaluate((element) => document.body.append(element));
  }
});

test('moving it keeps what was entered', async ({ page, host }) => {
  await host.embed(ROLL);
  await changeDie(page, 'attacker', 3, 6);
  await page.evaluate(() => document.body.prepend(document.querySelector('risk-tutor')));
  await settled(page);
  await expect(verdict(page)).toHaveText('Defender loses 1 army.');
});

test('it takes no focus, does not scroll, and leaves keys alone', async ({ page, host, site }) => {
  await host.paste(`<button id="mine">Mine</button>${ROLL}<risk-tutor lesson="ties"></risk-tutor>`);
  await page.locator('#mine').focus();
  await page.evaluate(() => {
    window.keys = [];
    addEventListener('keydown', (event) => keys.push(event.defaultPrevented ? null : event.key));
  });
  await page.addScriptTag({ url: `${site.url}embed.js` });
  await expect(page.locator('.tutor')).toHaveCount(2);
  await expect(page.getByText('Remove the lost armies.')).toBeAttached();
  await settled(page);

  const shown = await page.locator('.tutor').allTextContents();
  const pressed = ['ArrowLeft', 'ArrowRight', '6', 'Escape', 'Enter'];
  for (const key of pressed) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.keys)).toEqual(pressed);
  expect(await page.locator('.tutor').allTextContents()).toEqual(shown);

  await page.evaluate(() => document.querySelector('risk-tutor').setAttribute('view', 'rules'));
  await expect(page.getByText('The rules of Risk')).toBeVisible();
  await expect(page.locator('#mine')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('it leaves the address, history, storage and workers alone', async ({ page, host }) => {
  await host.embed('<risk-tutor></risk-tutor>');
  const traces = () =>
    page.evaluate(async () => ({
      page: [location.href, document.title, history.length, history.state],
      stored: [localStorage.length, sessionStorage.length, document.cookie],
      kept: [await indexedDB.databases(), await caches.keys()],
      workers: (await navigator.serviceWorker.getRegistrations()).length,
    }));
  const before = await traces();

  await press(page, 'Enter your dice', 'Add attacker die 6');
  for (const name of ['Learn', 'Battle', 'Rules']) {
    await page.getByRole('link', { name, exact: true }).click();
  }
  await page.getByRole('searchbox').pressSequentially('2 1 vs 4 3');
  await expect(verdict(page)).toHaveText('Attacker loses 2 armies.');
  expect(await traces()).toEqual(before);
});

test('sharing links to the site, never to the host', async ({ page, host, site }) => {
  await host.embed(ROLL, '<script>navigator.share = async ({ url }) => (shared = url)</script>');
  await press(page, 'More', 'Share');
  expect(await page.evaluate('shared')).toBe(`${site.url}#/roll?attacker=3&defender=4`);

  await page.evaluate(() => document.querySelector('risk-tutor').setAttribute('site', ''));
  await expect(page.getByLabel('Attacker’s armies')).toBeVisible();
  await expect(button(page, 'Share')).toHaveCount(0);
});
