import { ROLL, fetchesOf, settled, test } from './embed-host.js';
import { axeViolations, button, changeDie, expect, verdict } from './fixtures.js';

const FALLBACK = '<risk-tutor rule="ties"><p>My own answer</p></risk-tutor>';
const PAPER = { light: 'rgb(246, 242, 231)', dark: 'rgb(17, 25, 29)' };
const SPACER = '<div style="height:4000px"></div>';

const EVERY_KIND = `<risk-tutor></risk-tutor><risk-tutor rule="ties"></risk-tutor>${ROLL}
  <risk-tutor view="battle"></risk-tutor><risk-tutor lesson="ties"></risk-tutor>
  <risk-tutor view="learn"></risk-tutor><risk-tutor view="rules"></risk-tutor>`;

async function loadAll(page) {
  for (const widget of await page.locator('risk-tutor').all()) {
    await widget.evaluate((element) => element.scrollIntoView());
    await expect(widget.locator('.tutor')).toBeVisible();
    await expect(widget.getByText('Loading…')).toHaveCount(0);
  }
}

const setAttribute = (page, name, value) =>
  page.evaluate(
    (pair) => document.querySelector('risk-tutor').setAttribute(...pair),
    [name, value],
  );

test('the rest loads only near the viewport, and once', async ({ page, host, site }) => {
  await host.embed(SPACER + FALLBACK + ROLL);
  await settled(page);
  expect(fetchesOf(site, 'widget.js')).toBe(0);
  await expect(page.getByText('My own answer')).toBeVisible();

  await loadAll(page);
  await expect(page.getByText('My own answer')).toBeHidden();
  expect(site.requests.map((path) => path.split('/').at(-1))).toEqual([
    'embed.js',
    'widget.js',
    expect.stringMatching(/^rules\.en-/),
  ]);
});

test('its own content stays if loading fails, and it tries again', async ({ page, host, site }) => {
  const widgetPath = new URL('widget.js', site.url).pathname;
  site.pages[widgetPath] = '/* Something else answered. */';
  await host.embed(FALLBACK + SPACER);
  await expect.poll(() => fetchesOf(site, 'widget.js')).toBe(1);
  await page.evaluate(() => scrollTo(0, 4000));
  await settled(page);
  await expect(page.getByText('My own answer')).toBeVisible();

  delete site.pages[widgetPath];
  await page.evaluate(() => scrollTo(0, 0));
  await expect(verdict(page)).toBeVisible();
});

test('changed attributes take effect, and a theme keeps the dice', async ({ page, host }) => {
  await host.embed(ROLL);
  await changeDie(page, 'attacker', 3, 6);
  await setAttribute(page, 'theme', 'dark');
  await expect(page.locator('.tutor')).toHaveCSS('background-color', PAPER.dark);
  await expect(verdict(page)).toHaveText('Defender loses 1 army.');

  await setAttribute(page, 'defender', '3');
  await expect(verdict(page)).toHaveText('Attacker loses 1 army.');
  await setAttribute(page, 'view', 'map');
  await expect(page.getByRole('alert')).toContainText('no screen called “map”');
  await setAttribute(page, 'view', 'rules');
  await expect(page.getByText('The rules of Risk')).toBeVisible();
  await expect(button(page, 'Back')).toHaveCount(0);
});

test('verdict bubbles for input, and not for loading or attributes', async ({ page, host }) => {
  const listen = `heard = []; addEventListener('verdict', (event) => heard.push(event.detail))`;
  await host.embed(ROLL, `<script>${listen}</script>`);
  await expect(verdict(page)).toHaveText('Attacker loses 1 army.');
  await setAttribute(page, 'defender', '2');
  await expect(verdict(page)).toHaveText('Defender loses 1 army.');
  await changeDie(page, 'defender', 2, 6);
  expect(await page.evaluate('heard')).toEqual([{ losses: { attacker: 1, defender: 0 } }]);
});

for (const width of [280, 700]) {
  test(`every kind fits a container of ${width} px on a wide page`, async ({ page, host }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await host.embed(`<div id="column" style="width:${width}px;overflow:auto">${EVERY_KIND}</div>`);
    await loadAll(page);
    expect(await page.locator('#column').evaluate((column) => column.scrollWidth)).toBe(width);
  });
}

test('it fills a flex row, and can be hidden', async ({ page, host }) => {
  await host.embed(`<div style="display:flex;width:300px">${ROLL}</div>`);
  await expect(page.locator('.tutor')).toHaveCSS('width', '300px');
  await setAttribute(page, 'hidden', '');
  await expect(page.locator('.tutor')).toBeHidden();
});

for (const [colorScheme, other] of [
  ['light', 'dark'],
  ['dark', 'light'],
]) {
  test.describe(`on a ${colorScheme} system`, () => {
    test.use({ colorScheme });

    test('it follows the system unless told otherwise', async ({ page, host }) => {
      await host.embed(ROLL);
      await expect(page.locator('.tutor')).toHaveCSS('background-color', PAPER[colorScheme]);
      await setAttribute(page, 'theme', other);
      await expect(page.locator('.tutor')).toHaveCSS('background-color', PAPER[other]);
    });

    test('axe finds nothing in any kind', async ({ page, host }) => {
      await host.embed(EVERY_KIND);
      await loadAll(page);
      expect(await axeViolations(page)).toEqual([]);
    });
  });
}
