import { fetchesOf, test } from './embed-host.js';
import { axeViolations, expect, press, verdict } from './fixtures.js';

test.use({ serviceWorkers: 'allow' });

const frameAt = (site, query, more = '') =>
  `<iframe title="Tutor" width="360" height="560" src="${site.url}frame.html?${query}" ${more}></iframe>`;

test('it leaves the host’s Back button alone', async ({ page, host, site }) => {
  await host.paste(frameAt(site, ''));
  const frame = page.frameLocator('iframe');
  const entries = await page.evaluate(() => history.length);
  await press(frame, 'Enter your dice', 'Add attacker die 6', 'More', 'Close');
  for (const name of ['Battle', 'Learn', 'Rules']) {
    await frame.getByRole('link', { name, exact: true }).click();
  }
  await expect(frame.getByText('The rules of Risk')).toBeVisible();

  expect(await page.evaluate(() => history.length)).toBe(entries);
  expect(await frame.locator('body').evaluate(() => location.href)).toBe(`${site.url}frame.html?`);
  expect(fetchesOf(site, 'sw.js')).toBe(0);
});

test('it reports its height as it grows and shrinks', async ({ page, host, site }) => {
  const listen = `addEventListener('message', ({ data }) => (window.latest = data))`;
  await host.paste(frameAt(site, ''), `<script>${listen}</script>`);
  const frame = page.frameLocator('iframe');
  const heights = [];
  for (const name of ['Rules', 'Battle']) {
    await frame.getByRole('link', { name, exact: true }).click();
    await expect(frame.getByText('Loading…')).toHaveCount(0);
    const height = await frame
      .locator('.tutor')
      .evaluate((tutor) => Math.ceil(tutor.getBoundingClientRect().height));
    await expect
      .poll(() => page.evaluate(() => window.latest))
      .toEqual({ type: 'risk-tutor:height', height });
    heights.push(height);
  }
  expect(heights[1]).toBeLessThan(heights[0]);
});

test('it runs in a sandbox', async ({ page, host, site }) => {
  await host.paste(frameAt(site, 'attacker=6-5&defender=4-3', 'sandbox="allow-scripts"'));
  await expect(verdict(page.frameLocator('iframe'))).toHaveText('Defender loses 2 armies.');
});

test('a bad parameter is explained, as text', async ({ page, site }) => {
  await page.goto(`${site.url}frame.html?rule=<b>x</b>y&theme=blue`);
  await expect(page.getByRole('alert')).toContainText(['“blue”', '“<b>x</b>y”']);
});

test('a die that a change replaced is still checked, and shown as text', async ({ page, site }) => {
  const roll = 'attacker=<b>x</b>y&defender=5&options=commander&changes=commander.1.6';
  await page.goto(`${site.url}frame.html?loading=tap&${roll}`);
  await press(page, 'Try it here');
  await expect(page.getByRole('alert')).toContainText('“<b>x</b>y” is not a die face');
  await expect(verdict(page)).toBeEmpty();
});

test('markup that got into it could run no script', async ({ page, site }) => {
  await page.goto(`${site.url}frame.html`);
  const refused = await page.evaluate(
    () =>
      new Promise((heard) => {
        addEventListener('securitypolicyviolation', (event) => heard(event.violatedDirective));
        document.body.innerHTML = '<img src="missing.png" onerror="window.ran = true">';
      }),
  );
  expect([refused, await page.evaluate('window.ran')]).toEqual(['script-src-attr', undefined]);
});

for (const theme of ['light', 'dark']) {
  test(`axe finds nothing in the ${theme} frame`, async ({ page, site }) => {
    await page.goto(`${site.url}frame.html?rule=ties&theme=${theme}`);
    await expect(verdict(page)).toBeVisible();
    expect(await axeViolations(page)).toEqual([]);
  });
}
