import { examplesIn } from '../docs/examples.js';
import { test } from './embed-host.js';
import { expect, tapDice, verdict } from './fixtures.js';

/** What each example in docs/embedding.md promises, by its heading. */
const PROMISES = {
  async 'A script'(page) {
    await page.getByRole('button', { name: /Attacker loses 2 armies.*Tap to see why/ }).click();
    await expect(page.getByText(/^Step 5\..*tie/i).first()).toBeVisible();
  },
  async 'Other forms'(page) {
    await expect(verdict(page)).toHaveText([/^Attacker loses 1 army/, 'Attacker loses 2 armies.']);
  },
  async Attributes(page) {
    for (const widget of await page.locator('risk-tutor').all()) {
      await widget.evaluate((element) => element.scrollIntoView());
      await expect(widget.locator('.tutor')).toBeVisible();
    }
    await expect(verdict(page).nth(1)).toHaveText('Defender loses 2 armies.');
  },
  async Languages(page) {
    await expect(page.getByRole('heading', { name: 'Wer gewinnt bei Gleichstand?' })).toBeVisible();
  },
  async 'The `verdict` event'(page) {
    await tapDice(page, [6, 5, 1], [4, 3]);
    await expect(page.locator('#losses')).toHaveText('0 and 2');
  },
  async 'Colors and fonts'(page) {
    await expect(page.locator('.tutor')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await expect(page.locator('.tutor')).toHaveCSS('font-family', /^Verdana/);
  },
  async 'An iframe'(page) {
    await expect(verdict(page.frameLocator('iframe'))).toContainText('Attacker loses 1 army.');
    await expect(page.locator('iframe')).not.toHaveAttribute('height', '900');
  },
};

for (const { heading, code } of examplesIn('embedding', 'html')) {
  test(`the example under “${heading}” works`, async ({ page, host, site }) => {
    await host.paste(code.replaceAll('https://example.com/risk/', site.url));
    await PROMISES[heading](page);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}
