import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fetchesOf, pageWith, test } from './embed-host.js';
import { expect } from './fixtures.js';
import { serve, SITE_DIR } from './server.js';

const DRAWN = '<risk-tutor rule="ties" layout="board" loading="tap"></risk-tutor>';
const picture = (page) => page.getByRole('button', { name: /Tap to see why/ });

/** A copy of the site, on which `deploy` gives every file that is named by content another name. */
async function copyOfSite() {
  const dir = await mkdtemp(join(tmpdir(), 'site-'));
  await cp(SITE_DIR, dir, { recursive: true });
  const server = await serve(dir);
  async function deploy() {
    const scripts = (await readdir(dir, { recursive: true })).filter((it) => it.endsWith('.js'));
    for (const file of scripts) {
      const text = await readFile(join(dir, file), 'utf8');
      await writeFile(join(dir, file), text.replaceAll(/(-[\w-]{8})\.js/g, '$1-new.js'));
      if (/^(embed|widget)\//.test(file)) {
        await rename(join(dir, file), join(dir, file.replace(/\.js$/, '-new.js')));
      }
    }
  }
  async function stop() {
    await server.stop();
    await rm(dir, { recursive: true });
  }
  return { ...server, dir, deploy, stop };
}

for (const script of ['type="module" src="embed.module.js"', 'src="embed.js"']) {
  test(`a widget from ${script} moves on to a release that replaced its files`, async ({
    page,
  }) => {
    const site = await copyOfSite();
    site.pages['/any/folder/host.html'] = pageWith(
      `<risk-tutor></risk-tutor><script ${script}></script>`,
    );
    await page.goto(`${site.url}host.html`);
    await expect(page.getByText('Watch the six steps')).toBeVisible();
    await site.deploy();
    await page.getByRole('searchbox').fill('who wins a tie');
    await expect(page.getByRole('status', { name: 'Ruling' })).toContainText('defender');
    await site.stop();
  });
}

test('the README’s widget plays from disk, where it has no site', async ({ page }) => {
  const site = await copyOfSite();
  await writeFile(
    join(site.dir, 'host.html'),
    pageWith(`${DRAWN}<script src="embed.js"></script>`),
  );
  await page.goto(pathToFileURL(join(site.dir, 'host.html')).href);
  await picture(page).click();
  await expect(page.getByText(/^Step 5\./).first()).toBeVisible();
  await site.stop();
});

test('a tap on a picture fetches nothing but widget.js, and a double tap skips no step', async ({
  page,
  host,
  site,
}) => {
  await host.embed(DRAWN + DRAWN);
  await picture(page).first().click();
  await expect(page.getByText(/^Step 5\./).first()).toBeVisible();
  await picture(page).dblclick({ delay: 80 });
  await expect(
    page
      .locator('risk-tutor')
      .last()
      .getByText(/^Step 5\./)
      .first(),
  ).toBeVisible();
  expect(fetchesOf(site, 'widget.js')).toBe(1);
  expect(site.requests.filter((path) => path.includes('/widget/'))).toEqual([]);
});

test('the site says so when its scripts do not arrive', async ({ page, site }) => {
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByText(/taking longer than it should/)).toBeVisible({ timeout: 10_000 });
});

test('the Embed page keeps its form through a reload', async ({ page, site }) => {
  await page.goto(`${site.url}#/embed`);
  await page.getByLabel('What to show').selectOption('battle');
  await page.getByLabel('Attacker’s armies').first().fill('23');
  await expect(page.getByLabel('Snippet')).toHaveValue(/attacker="23"/);
  await page.reload();
  await expect(page.getByLabel('Snippet')).toHaveValue(/attacker="23"/);
});
