import { readFile } from 'node:fs/promises';
import { settled, test, watchLayoutShift } from './embed-host.js';
import { axeViolations, button, expect, verdict } from './fixtures.js';

const show = (page, kind) => page.getByLabel('What to show').selectOption(kind);
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const preview = (page) => page.getByRole('region', { name: 'Preview' });

async function snippetOn(page) {
  await expect(preview(page).getByText('Loading…')).toHaveCount(0);
  await expect(page.getByLabel('Snippet')).not.toHaveValue('');
  await settled(page);
  return page.getByLabel('Snippet').inputValue();
}

for (const format of ['Script', 'Iframe']) {
  test(`the ${format} snippet shows what the preview showed`, async ({ page, site, host }) => {
    await page.goto(`${site.url}#/embed?variant=zombies`);
    await show(page, 'roll');
    for (const name of ['Dark', format]) await choose(page, name);
    for (const label of ['Attacker’s dice', 'Defender’s dice']) {
      await page.getByLabel(label, { exact: true }).selectText();
      await page.keyboard.type('5');
    }
    await expect(verdict(preview(page))).toHaveText('Defender loses 1 army.');

    await host.paste(await snippetOn(page));
    const shown = format === 'Iframe' ? page.frameLocator('iframe') : page;
    await button(shown, /Tap to see why/).click();
    await expect(verdict(shown)).toHaveText('Defender loses 1 army.');
    await expect(shown.locator('.tutor')).toHaveAttribute('data-theme', 'dark');
  });
}

test('with its script stripped, a snippet answers and links', async ({ page, site, host }) => {
  await page.goto(`${site.url}#/embed`);
  await page.getByLabel('Which ruling').selectOption('second-pair');
  await host.paste((await snippetOn(page)).split('\n')[0]);
  await expect(page.getByText('The second pair always counts')).toBeVisible();
  await page.getByRole('link').click();
  await expect(page).toHaveTitle(/Does the second pair count/);
});

test('it copies the snippet, or else selects it', async ({ page, site }) => {
  await page.goto(`${site.url}#/embed`);
  await expect(page).toHaveTitle(/^Embed/);
  const snippet = await snippetOn(page);
  await page.evaluate('navigator.clipboard.writeText = async (text) => (copied = text); 0');
  await button(page, 'Copy the snippet').click();
  expect(await page.evaluate('copied')).toBe(snippet);

  await page.evaluate('navigator.clipboard.writeText = () => Promise.reject(); 0');
  await button(page, 'Snippet copied').click();
  await expect(page.getByLabel('Snippet')).toBeFocused();
});

test('a plain image comes as SVG and PNG, with its alt text, for a legal roll only', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/embed`);
  await show(page, 'roll');
  await choose(page, 'Image');
  await expect(page.getByLabel('Alt text')).toHaveValue(
    /4, 6, 1 against defense 2, 6: Attacker loses 1 army/,
  );
  async function saved(format) {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, `Download ${format}`).click(),
    ]);
    return readFile(await file.path());
  }
  expect(String(await saved('SVG'))).toMatch(/^<svg.*Attacker loses 1 army/);
  expect((await saved('PNG')).readUInt32BE(16)).toBe(1080);

  await page.getByLabel('Defender’s dice', { exact: true }).fill('6-6-6');
  await expect(page.getByText('There is no image of this roll')).toBeVisible();
  await expect(button(page, /^Download/)).toHaveCount(0);
});

test.describe('layout shift', () => {
  test.beforeEach(({ page }) => page.addInitScript(watchLayoutShift));

  async function shiftOf(element, width, { page, site, host }) {
    // Tall enough to show the text below the widget, which is what would move.
    await page.setViewportSize({ width, height: 1600 });
    await host.paste(
      element + '<p>The next answer on the page.</p>'.repeat(40),
      '<style>main { max-width: 700px; margin: auto }</style>',
    );
    await settled(page);
    await page.addScriptTag({ url: `${site.url}embed.js` });
    await expect(page.locator('risk-tutor').getByRole('button').first()).toBeVisible();
    await expect(page.getByText('Loading…')).toHaveCount(0);
    await settled(page);
    return page.evaluate(() => window.shift);
  }

  test('is plain to see when no height is reserved', async ({ page, site, host }) => {
    const bare = '<risk-tutor rule="ties"></risk-tutor>';
    expect(await shiftOf(bare, 390, { page, site, host })).toBeGreaterThan(0.05);
  });

  for (const kind of ['ruling', 'roll', 'lesson', 'battle', 'setup', 'turn', 'whole']) {
    test(`is under 0.05 for the ${kind} snippet`, async ({ page, site, host }) => {
      await page.goto(`${site.url}#/embed`);
      await show(page, kind);
      if (kind !== 'ruling') await page.getByRole('switch', { name: /^Light/ }).click();
      const [element] = (await snippetOn(page)).split('\n');
      const shifts = [];
      for (const width of [320, 390, 1280]) {
        shifts.push(await shiftOf(element, width, { page, site, host }));
      }
      console.log(`Layout shift, ${kind}: ${shifts.map((shift) => shift.toFixed(3)).join(', ')}`);
      expect(Math.max(...shifts)).toBeLessThan(0.05);
    });
  }
});

for (const colorScheme of ['light', 'dark']) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test('axe finds nothing on the Embed page', async ({ page, site }) => {
      await page.goto(`${site.url}#/embed`);
      await expect(verdict(preview(page))).toBeVisible();
      expect(await axeViolations(page)).toEqual([]);
    });
  });
}
