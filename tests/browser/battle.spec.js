import {
  button,
  doubleTap,
  expect,
  expectInView,
  link,
  press,
  tapDice,
  test,
  verdict,
} from './fixtures.js';

async function fightOneRoll(page) {
  await tapDice(page, [6, 4, 1], [6, 2]);
  await expect(page.getByText('73.0%', { exact: true })).toBeVisible();
}

test('a battle survives a reload, a fresh visit and a link to another', async ({ page, site }) => {
  await page.goto(`${site.url}#/battle?attacker=10&defender=7`);
  await fightOneRoll(page);
  await page.reload();
  await expect(page.getByText('73.0%', { exact: true })).toBeVisible();
  await page.goto(`${site.url}?shared#/battle?attacker=3&defender=2`);
  await expect(page.getByText('36.3%', { exact: true })).toBeVisible();

  // A tab returns to what it last showed, so a fresh visit needs a tab of its own.
  const fresh = await page.context().newPage();
  await fresh.goto(site.url);
  await link(fresh, 'Battle').click();
  await expect(fresh.getByText('73.0%', { exact: true })).toBeVisible();
  await page.goto(`${site.url}#/battle`);
  await expect(page.getByText('73.0%', { exact: true })).toBeVisible();
});

test('no key or button moves, from the first die to a capture', async ({ page, site }) => {
  await page.goto(`${site.url}#/battle?attacker=30&defender=3&options=commander`);
  const places = () =>
    page
      .locator('.keys button, .table-actions > *, .counts button')
      .evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));
  await expect(button(page, 'Next roll')).toBeVisible();
  const first = await places();
  const keys = (side, ...faces) => faces.map((face) => `Add ${side} die ${face}`);
  for (const name of [
    ...keys('attacker', 6, 4, 1, 1),
    ...keys('defender', 6, 2, 2),
    'Settle 3 against 2',
    /^Attacker die 1/,
    /^Attacker die 1/,
    'Next roll',
    ...keys('attacker', 6, 6, 6),
    ...keys('defender', 1, 1),
  ]) {
    // Firefox's driver scrolls the page before a click.
    await button(page, name).dispatchEvent('click');
    expect(await places(), String(name)).toEqual(first);
  }
  await expect(button(page, 'Move in')).toBeVisible();
});

test('the largest battle rolls out, goes on, and is still there after a reload', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/battle/more?attacker=10000&defender=10000&stop-at=2500`);
  await press(page, 'Roll to the end', 'Fight on', 'Roll for me', 'Roll for me', 'Past rolls');
  const log = await page.getByText(/^The attacker has lost/).textContent();
  await page.reload();
  await expect(page.getByText(log)).toBeVisible();
});

test('with all storage blocked, a reload keeps the turn and its Undo', async ({ page, site }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new Error('blocked');
        },
      });
    }
  });
  await page.goto(`${site.url}#/battle?attacker=10&defender=7`);
  await fightOneRoll(page);
  await press(page, 'Next roll');
  await page.reload();
  await expect(page.getByText('Saving your game failed')).toBeVisible();
  await expect(page.getByLabel('Attacker’s armies')).toHaveValue('9');
  await press(page, 'Undo');
  await expect(verdict(page)).toHaveText('Attacker loses 1 army. Defender loses 1 army.');
});

const BAD_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new Error('blocked');
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new Error('full');
    }),
  corrupt: () => (Storage.prototype.getItem = () => '{"version":1,"data":{"rounds":[7'),
};

for (const [fault, breakStorage] of Object.entries(BAD_STORAGE)) {
  test(`a battle can be fought when storage is ${fault}`, async ({ page, site }) => {
    await page.addInitScript(breakStorage);
    await page.goto(`${site.url}#/battle?attacker=10&defender=7`);
    await fightOneRoll(page);
    await expect(page.getByText('Saving your game failed')).toHaveCount(
      fault === 'corrupt' ? 0 : 1,
    );
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 } });

  test('a second tap on Undo leaves the armies alone', async ({ page, site }) => {
    await page.goto(`${site.url}#/battle?attacker=12&defender=9`);
    await button(page, 'Roll for me').dispatchEvent('click');
    await doubleTap(page, button(page, 'Undo'));
    await expect(page.getByLabel('Defender’s armies')).toHaveValue('9');
  });

  test('a second tap on the capturing die moves nobody in', async ({ page, site }) => {
    await page.goto(`${site.url}#/battle?attacker=8&defender=2`);
    await tapDice(page, [6, 6, 6], [1]);
    await doubleTap(page, button(page, 'Add defender die 5'));
    await press(page, 'Move in', 'Move one army fewer');
    await expect(page.getByLabel('Armies to move in')).toHaveValue('6');
  });

  test('a double tap on Undo takes back one die', async ({ page, site }) => {
    await page.goto(`${site.url}#/battle?attacker=12&defender=9`);
    await tapDice(page, [6, 5, 4], []);
    await doubleTap(page, button(page, 'Undo'));
    await expect(button(page, /^Attacker die/)).toHaveCount(2);
  });

  test('a whole turn is fought without scrolling', async ({ page, site }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await page.goto(`${site.url}#/battle?attacker=9&defender=2-1`);
    const expectAllInView = () => expectInView(page.locator('.counts, .at-table button.button'));
    await expectAllInView();
    await tapDice(page, [6, 6, 6], [1, 1]);
    for (const name of ['Move in', 'Attack from the new territory']) {
      await expectAllInView();
      await press(page, name);
    }
    await tapDice(page, [6, 2, 1], [6]);
    await expectAllInView();
    await press(page, 'More', 'Stop this battle');
    await expectAllInView();
    await expect(button(page, 'End my attacks')).toBeInViewport({ ratio: 1 });
    await expect(page.getByLabel('Attacker’s armies')).toHaveValue('7');
    await expect(page.locator('.counts')).toBeInViewport({ ratio: 1 });
  });

  test('the log keeps its place, and its rows fit 320 px', async ({ page, site }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(`${site.url}#/battle/more?attacker=200&defender=85&variant=risiko`);
    await press(page, 'Roll to the end', 'Past rolls', /^Show \d+ earlier/, /^Roll 5 /, 'Close');
    await expect(link(page, /^Roll 5 /)).toBeInViewport();
    expect((await link(page, /^Roll 5 /).boundingBox()).height).toBeLessThan(50);
  });
});

test('after a capture by keyboard, Tab leads on to the move in', async ({ page, site }) => {
  await page.goto(`${site.url}#/battle?attacker=1000&defender=1`);
  await tapDice(page, [6, 6, 6], [1]);
  await button(page, 'Move in').press('Enter');
  await expect(page.locator('[data-by-keyboard]')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Move one army fewer')).toBeFocused();
});

test('the screen is kept awake from the first roll until the battle is left', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => {
      window.locks++;
      return { release: async () => window.locks-- };
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  const locks = () => page.evaluate(() => window.locks);
  await page.goto(`${site.url}#/battle?attacker=10&defender=7`);
  await expect(button(page, 'Roll for me')).toBeVisible();
  expect(await locks()).toBe(0);
  await fightOneRoll(page);
  await expect.poll(locks).toBe(1);
  await link(page, 'Rules').click();
  await expect.poll(locks).toBe(0);
});
