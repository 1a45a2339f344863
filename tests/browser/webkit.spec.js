// Playwright cannot drive a system's WebKit, so this goes through WebKitGTK's own WebDriver.
import { spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { spaceTaps } from './fixtures.js';
import { JOBS } from './jobs.js';
import { serve } from './server.js';

let server, driver;

test.beforeAll(async () => {
  const port = await findFreePort('127.0.0.1');
  server = spawn('xvfb-run', ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  await waitForServer(`http://127.0.0.1:${port}`, 30_000);
  driver = await new Builder()
    .usingServer(`http://127.0.0.1:${port}`)
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  await driver.manage().window().setRect({ width: 450, height: 760 });
});

test.afterAll(async () => {
  await driver?.quit();
  process.kill(-server.pid);
});

/** Runs in the page: the first such element on show with these words, in a widget if there is one. */
function find(selector, words, isWhole) {
  const root = document.querySelector('risk-tutor')?.shadowRoot ?? document;
  return [...root.querySelectorAll(selector)].find((it) => {
    const name = it.getAttribute('aria-label') ?? (it.labels?.[0] ?? it).textContent;
    const fits = isWhole
      ? name.split('. ')[0] === words || name.endsWith(words)
      : it.textContent.includes(words);
    return fits && it.getBoundingClientRect().width > 1;
  });
}

const found = (...what) => driver.wait(() => driver.executeScript(find, ...what), 15_000, what[1]);

const reader = {
  async open(url) {
    await driver.get(url);
    await driver.executeScript(spaceTaps);
  },
  async tap(...names) {
    for (const name of names) await (await found('button, a, [role=button]', name, true)).click();
  },
  type: async (label, text) => (await found('input', label, true)).sendKeys(text),
  sees: (text) => found('p, h3, output, [role=status], [role=note]', text, false),
};

for (const [name, job] of Object.entries(JOBS)) {
  test(name, async () => {
    const site = await serve();
    try {
      await job(reader, site);
      expect(
        await driver.executeScript(() => document.documentElement.scrollWidth - innerWidth),
      ).toBeLessThanOrEqual(0);
    } finally {
      await writeFile(
        test.info().outputPath('screen.png'),
        await driver.takeScreenshot(),
        'base64',
      );
      await site.stop();
    }
  });
}
