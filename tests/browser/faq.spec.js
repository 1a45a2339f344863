import { fetchesOf, settled, watchLayoutShift } from './embed-host.js';
import { axeViolations, button, expect, test, verdict } from './fixtures.js';
import { SITE_DIR, serve } from './server.js';

test.use({ serviceWorkers: 'allow' });

test('without scripts it shows every answer that its FAQPage data holds', async ({ page }) => {
  const site = await serve(SITE_DIR, {
    headers: { 'content-security-policy': "script-src 'none'" },
  });
  await page.goto(`${site.url}faq.html`);
  const data = JSON.parse(await page.locator('[type="application/ld+json"]').textContent());
  // `innerText` gives a label in the capitals that it is styled in.
  await page.addStyleTag({ content: '* { text-transform: none !important }' });
  const shown = (await page.locator('main').innerText()).replaceAll(/\s+/g, ' ');
  await site.stop();

  expect(fetchesOf(site, 'embed.module.js')).toBe(0);
  expect(data['@type']).toBe('FAQPage');
  expect(data.mainEntity).not.toEqual([]);
  expect(data.mainEntity).toHaveLength(await page.locator('article').count());
  for (const { name, acceptedAnswer } of data.mainEntity) {
    // The page sets a box's name above its answer, where the data has a colon.
    const plain = (text) => text.replaceAll(/:?\s+/g, ' ');
    expect(plain(shown)).toContain(plain(`${name} ${acceptedAnswer.text}`));
  }
});

test('its examples play, and it registers no worker', async ({ page, site }) => {
  await page.goto(`${site.url}faq.html`);
  const ties = page.locator('#ties');
  await expect(verdict(ties)).toHaveText('Attacker loses 2 armies.');
  await button(ties, 'Previous step').click();
  await expect(ties.getByText(/^Step \d/).first()).toBeVisible();
  expect(fetchesOf(site, 'sw.js')).toBe(0);
});

test('it holds still while its examples load', async ({ page, site }) => {
  await page.addInitScript(watchLayoutShift);
  await page.goto(`${site.url}faq.html#spare-dice`);
  await expect(verdict(page.locator('#spare-dice'))).toBeVisible();
  await settled(page);
  expect(await page.evaluate(() => window.shift)).toBeLessThan(0.05);
});

for (const colorScheme of ['light', 'dark']) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test('axe finds nothing on the FAQ page', async ({ page, site }) => {
      await page.goto(`${site.url}faq.html`);
      await expect(verdict(page).first()).toBeVisible();
      expect(await axeViolations(page)).toEqual([]);
    });
  });
}
