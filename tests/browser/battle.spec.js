import { button, doubleTap, expect, link, tapDice, test } from './fixtures.js';

async function fightOneRoll(page) {
  await button(page, 'Enter a roll').click();
  await tapDice(page, [6, 4, 1], [6, 2]);
  await expect(page.getByText('Roll 1 leaves 9 against 6')).toBeVisible();
}

test('a battle survives a reload, a fresh visit and a link to another', async ({ page, site }) => {
  await page.goto(`${site.url}#/battle?attacker=10&defender=7`);
  await fightOneRoll(page);
  await page.reload();
  await expect(page.getByText('Roll 1 leaves 9 against 6')).toBeVisible();
  await page.goto(`${site.url}?shared#/battle?attacker=3&defender=2`);
  await expect(page.getByText('36.3%', { exact: true })).toBeVisible();
  await page.goto(site.url);
  await link(page, 'Battle').click();
  await expect(page.getByText('Roll 1 leaves 9 against 6')).toBeVisible();
});

test('the first roll leaves the buttons under the thumb', async ({ page, site }) => {
  await page.goto(`${site.url}#/battle?attacker=30&defender=30`);
  const roll = button(page, 'Roll once');
  const place = await roll.boundingBox();
  // Firefox's driver scrolls the page before a click.
  await roll.dispatchEvent('click');
  await expect(button(page, 'Undo')).toBeVisible();
  expect(await roll.boundingBox()).toEqual(place);
});

test('the largest battle rolls out, and is still there after a reload', async ({ page, site }) => {
  await page.goto(`${site.url}#/battle?attacker=10000&defender=10000`);
  await button(page, 'Roll it out').click();
  const log = await page.getByText(/^Log: /).textContent();
  await page.reload();
  await expect(page.getByText(log)).toBeVisible();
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
    await page.goto(`${site.url}#/battle`);
    await fightOneRoll(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 } });

  test('a second tap on Undo leaves the armies alone', async ({ page, site }) => {
    await page.goto(`${site.url}#/battle?attacker=12&defender=9`);
    await button(page, 'Roll once').dispatchEvent('click');
    await doubleTap(page, button(page, 'Undo'));
    await expect(page.getByLabel('Defender’s armies')).toHaveValue('9');
  });

  test('a second tap on the capturing die moves nobody in', async ({ page, site }) => {
    await page.goto(`${site.url}#/battle?attacker=8&defender=2`);
    await button(page, 'Enter a roll').click();
    await tapDice(page, [6, 6, 6], [1]);
    await doubleTap(page, button(page, 'Add defender die 5'));
    await button(page, 'Move one army fewer').click();
    await expect(page.getByLabel('Armies to move in')).toHaveValue('6');
  });

  test('a new battle shows its army fields', async ({ page, site }) => {
    await page.goto(`${site.url}#/battle?attacker=14&defender=3`);
    await button(page, 'Roll it out').click();
    await button(page, 'New battle').evaluate((it) => it.scrollIntoView());
    await button(page, 'New battle').click();
    await expect(page.getByLabel('Attacker’s armies')).toBeInViewport();
  });
});

test('after a capture by keyboard, Tab leads on to the move in', async ({ page, site }) => {
  await page.goto(`${site.url}#/battle?attacker=1000&defender=1`);
  await button(page, 'Roll it out').press('Enter');
  await expect(page.locator('[data-by-keyboard]')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Move one army fewer')).toBeFocused();
});
