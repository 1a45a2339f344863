import { cp } from 'node:fs/promises';
import { expect, press, tapDice, test, verdict } from './fixtures.js';
import { SITE_DIR, serve } from './server.js';
import { deployAnew, visit } from './worker.js';

test.use({ serviceWorkers: 'allow' });

const tab = (page, name) => page.getByRole('link', { name, exact: true });

const waitingWorker = (page, site) =>
  page.evaluate(async (scope) => {
    const registration = await navigator.serviceWorker.getRegistration(scope);
    return registration.waiting?.state ?? null;
  }, site.url);

test('offline, a bare “?” still opens the site, and a game can be set up', async ({
  page,
  site,
}) => {
  await visit(page, site.url);
  await site.stop();
  await page.goto(`${site.url}?#/setup?players=4`);
  await press(page, /^Today’s box/, 'Next step');
  await expect(page.getByText(/counts out 30 armies/)).toBeVisible();
});

test('after one visit, screens never opened work with the server gone', async ({ page, site }) => {
  await visit(page, site.url);
  await site.stop();

  await page.goto(`${site.url}?from=chat#/battle?attacker=10&defender=7`);
  await expect(page.getByText('72.6%').first()).toBeVisible();
  await page.getByRole('searchbox').pressSequentially('who wins a tie');
  await expect(page.getByText(/^Ties go to the defender, so/).first()).toBeVisible();
  for (const name of ['Learn', 'Rules']) {
    await tab(page, name).click();
    await expect(page).toHaveTitle(new RegExp(`^${name}`));
  }
  for (const path of ['index.html#/embed', 'faq.html', 'frame.html?rule=ties']) {
    await page.goto(site.url + path);
    await expect(verdict(page).first()).toHaveText('Attacker loses 2 armies.');
  }
});

test('other pages in the folder stay the host’s', async ({ page, site }) => {
  site.pages[new URL('other.html', site.url).pathname] = '<title>Other</title>';
  await visit(page, site.url);
  expect(await page.evaluate(async () => (await fetch('missing.html')).status)).toBe(404);
  await page.goto(`${site.url}other.html`);
  await expect(page).toHaveTitle('Other');
});

test('an update waits for the open tab, which keeps working', async ({ page }, testInfo) => {
  const folder = testInfo.outputPath('site');
  await cp(SITE_DIR, folder, { recursive: true });
  const site = await serve(folder, { pages: { '/away.html': '<title>Away</title>' } });
  await visit(page, site.url);
  await page.evaluate(() => (window.isSameLoad = true));

  await deployAnew(folder);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
  });
  await expect.poll(() => waitingWorker(page, site), { timeout: 30_000 }).toBe('installed');

  await tab(page, 'Rules').click();
  await expect(page.getByText('The rules of Risk')).toBeVisible();
  expect(await page.evaluate(() => window.isSameLoad)).toBe(true);

  const next = await page.context().newPage();
  await next.goto(`${site.origin}/away.html`);
  await page.close();
  await expect.poll(() => waitingWorker(next, site), { timeout: 30_000 }).toBeNull();
  await site.stop();
  await next.goto(`${site.url}#/rules`);
  await expect(next.locator('html')).toHaveAttribute('data-version', 'new');
  await expect(next.getByText('The rules of Risk')).toBeVisible();
});

test('after a reload an update is offered, and one tap takes it with nothing lost', async ({
  page,
}, testInfo) => {
  const folder = testInfo.outputPath('site');
  await cp(SITE_DIR, folder, { recursive: true });
  const site = await serve(folder);
  await visit(page, `${site.url}#/battle`);
  await tapDice(page, [6, 5, 4], [1]);
  await expect(page.getByRole('alert')).toHaveCount(0);

  await deployAnew(folder);
  await page.goto(`${site.url}#/rules/brand-new`);
  await page.reload();
  await expect(page.getByText('Update to look for it.')).toBeVisible({ timeout: 30_000 });
  await page.goto(`${site.url}#/rules/reinforcements`);
  await page.getByLabel('Territories in all', { exact: true }).pressSequentially('14');
  await press(page, 'Update');
  await expect(page.locator('html')).toHaveAttribute('data-version', 'new');
  await expect(page.getByRole('status', { name: 'Answer' })).toHaveText('You get 4 armies.');
  await tab(page, 'Battle').click();
  await tapDice(page, [], [5]);
  await expect(verdict(page)).toHaveText('Defender loses 2 armies.');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await site.stop();
});

test('the manifest is relative, and its icons are the size that it says', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  const { manifest, sizes } = await page.evaluate(async () => {
    const manifest = await (await fetch(document.querySelector('[rel=manifest]').href)).json();
    const sizeOf = async ({ src }) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    };
    return { manifest, sizes: await Promise.all(manifest.icons.map(sizeOf)) };
  });
  expect(manifest).toMatchObject({ start_url: './', scope: './', display: 'standalone' });
  expect(sizes).toEqual(manifest.icons.map((icon) => icon.sizes));
  expect(sizes).toEqual(['192x192', '512x512', '512x512']);
});

test('a host’s own /faq is left to the host', async ({ page, site }) => {
  site.pages['/any/folder/faq'] = 'Their own page';
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto(`${site.url}faq`);
  await expect(page.locator('body')).toContainText('own page');
});
