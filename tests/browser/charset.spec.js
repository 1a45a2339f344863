import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, expect, verdict } from './fixtures.js';
import { SITE_DIR, serve } from './server.js';

const LEGACY = 'windows-1252';
const DECLARED = `<meta charset="${LEGACY}">`;
const NON_ASCII = 'Each side’s dice are sorted';

const test = base.extend({
  /** The built site, from a server that calls every file windows-1252. */
  mislabeled: async ({ site: _watchesForErrors }, provide) => {
    const server = await serve(SITE_DIR, { charset: LEGACY });
    await provide(server);
    await server.stop();
  },
  /** Opens a host page that only its own markup can give an encoding. */
  paste: async ({ page }, provide) => {
    const host = await serve(SITE_DIR, { headers: { 'content-type': 'text/html' } });
    await provide(async (html) => {
      host.pages['/host.html'] = `<!doctype html>${html}`;
      await page.goto(`${host.origin}/host.html`);
      expect(await page.evaluate(() => document.characterSet)).not.toBe('UTF-8');
    });
    await host.stop();
  },
});

const widgetFrom = ({ url }) =>
  `<risk-tutor rule="pairing"></risk-tutor><script src="${url}embed.js" defer></script>`;

async function expectIntact(page) {
  const tutor = page.locator('.tutor', { hasText: 'Which dice are compared?' }).first();
  await expect(verdict(tutor)).toHaveText('Defender loses 2 armies.');
  await expect(tutor.getByText(NON_ASCII)).toBeVisible();
}

for (const [encoding, head] of Object.entries({ [LEGACY]: DECLARED, 'no encoding': '' })) {
  test(`a widget runs on a page that declares ${encoding}`, async ({ page, site, paste }) => {
    await paste(head + widgetFrom(site));
    await expectIntact(page);
  });
}

test('a widget runs from a mislabeling server', async ({ page, mislabeled, paste }) => {
  await paste(DECLARED + widgetFrom(mislabeled));
  await expectIntact(page);
});

for (const path of ['#/rules/pairing', 'frame.html?rule=pairing', 'faq.html#pairing']) {
  test(`${path} runs from a mislabeling server`, async ({ page, mislabeled }) => {
    await page.goto(mislabeled.url + path);
    await expectIntact(page);
  });
}

test('the FAQ’s own text and data survive a mislabeling server', async ({
  page,
  site,
  mislabeled,
}) => {
  const texts = [];
  for (const { url } of [site, mislabeled]) {
    await page.goto(`${url}faq.html`);
    texts.push(await page.locator('html').textContent());
  }
  expect(texts[0]).toMatch(/\P{ASCII}/u);
  expect(texts[1]).toBe(texts[0]);
  expect(await page.evaluate(() => document.compatMode)).toBe('CSS1Compat');
});

for (const format of ['Script', 'Iframe']) {
  test(`the ${format} snippet’s answer survives a ${LEGACY} page`, async ({
    page,
    site,
    paste,
  }) => {
    await page.goto(`${site.url}#/embed`);
    await page.getByLabel('Which ruling').selectOption('pairing');
    await page.getByRole('radio', { name: format, exact: true }).check();
    await expect(page.getByLabel('Snippet')).toHaveValue(/pairing/);
    await paste(DECLARED + (await page.getByLabel('Snippet').inputValue()));
    await expect(page.locator('body :has(> a[href$="pairing.html"])').first()).toContainText(
      'Each side’s dice',
    );
  });
}

test('every page, script and stylesheet is ASCII or has a byte order mark', async () => {
  const files = await readdir(SITE_DIR, { recursive: true });
  for (const file of files.filter((name) => /\.(html|js|css)$/.test(name))) {
    const text = await readFile(join(SITE_DIR, file), 'utf8');
    expect(text.startsWith('\uFEFF') || !/\P{ASCII}/u.test(text), file).toBe(true);
  }
});
