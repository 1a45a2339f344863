import { button, control, expect, link, press, tapDice, test, verdict } from './fixtures.js';

const BATTLE = '#/battle?attacker=20&defender=20';
const earlierBattles = (page) =>
  page.evaluate(
    () => JSON.parse(localStorage['risk-dice-tutor:game']).data.game.turn?.battles.length ?? 0,
  );

test('an older tab asks before its battle joins the turn, and the other follows', async ({
  page,
  context,
  site,
}) => {
  const older = await context.newPage();
  await older.goto(site.url + BATTLE);
  await page.goto(site.url + BATTLE);
  await tapDice(page, [6, 6, 6], [1, 1]);

  await older.bringToFront();
  await tapDice(older, [1, 1, 1], [6, 6]);
  await expect(older.getByText('Your own game is unchanged.')).toBeVisible();
  expect(await earlierBattles(page)).toBe(0);
  await press(older, 'Use it in my game', /^Add it to this turn/);
  await expect.poll(() => earlierBattles(page)).toBe(1);
  await expect(verdict(page)).toHaveText('Attacker loses 2 armies.');
});

test('full storage is named at once, and a reload keeps the battle', async ({ page, site }) => {
  await page.goto(site.url + BATTLE);
  await page.evaluate(() => {
    for (let size = 2 ** 20, count = 0; size >= 1; count++) {
      try {
        localStorage[count] = 'x'.repeat(size);
      } catch {
        size /= 2;
      }
    }
  });
  await tapDice(page, [6, 6, 6], [1, 1]);
  await expect(page.getByRole('alert')).toContainText('Saving your game failed');
  await page.reload();
  await expect(verdict(page)).toHaveText('Defender loses 2 armies.');
});

test('a reload returns to a half-tapped roll and a swapped reading', async ({ page, site }) => {
  await page.goto(site.url + BATTLE);
  await tapDice(page, [6, 5, 4], [1]);
  await page.reload();
  await tapDice(page, [], [3]);
  await expect(verdict(page)).toHaveText('Defender loses 2 armies.');

  await page.goto(`${site.url}#/ask?q=6+5+vs+4+3`);
  await press(page, /^Swap/);
  await page.reload();
  await expect(verdict(page)).toHaveText('Attacker loses 2 armies.');
});

test('a damaged link names the part, in the site and in a frame', async ({ page, site }) => {
  for (const start of ['#/roll', 'frame.html']) {
    await page.goto(`${site.url}${start}?attacker=6&amp;defender=6&amp;VARIANT%3DZombies.`);
    await expect(verdict(page)).toHaveText('Defender loses 1 army.');
    await page.goto(`${site.url}${start}?attacker=6-5&defender=6-`);
    await expect(page.getByText('This link is damaged at “defender=6-”')).toBeVisible();
    await expect(verdict(page)).toHaveCount(0);
  }
});

test('a panel that fails to load leaves the verdict, and can be tried again', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/roll?attacker=6&defender=6`);
  await page.route('**/More-*.js', (route) => route.abort());
  await press(page, 'More');
  await expect(page.getByRole('alert')).toContainText('could not be shown');
  await expect(verdict(page)).toHaveText('Attacker loses 1 army.');

  await page.unrouteAll();
  await press(page, 'Try again');
  await expect(link(page, 'We disagree')).toBeVisible();
});

test('an address that the browser refused is written later', async ({ page, site }) => {
  await page.goto(`${site.url}#/roll`);
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException('Too many', 'SecurityError');
    };
  });
  await tapDice(page, [6, 5, 4], [3, 2]);
  await press(page, 'Show why');
  await page.evaluate(() => {
    delete history.pushState;
    delete history.replaceState;
  });
  await expect(page).toHaveURL(/#\/roll\/why\?attacker=6-5-4&defender=3-2$/);
  await page.goBack();
  await expect(control(page, 'Next roll')).toBeVisible();
});

test('a second tap on Share, with the sheet open, copies nothing', async ({ page, site }) => {
  await page.addInitScript(() => {
    Object.assign(window, { shares: 0, copies: 0 });
    navigator.share = () =>
      window.shares++
        ? Promise.reject(new DOMException('Busy', 'InvalidStateError'))
        : new Promise(() => {});
    Object.defineProperty(navigator, 'clipboard', {
      value: { writeText: async () => window.copies++ },
    });
  });
  await page.goto(`${site.url}#/rules/ties`);
  await button(page, 'Share').click();
  await press(page, 'Share');
  expect(await page.evaluate(() => [window.shares, window.copies])).toEqual([2, 0]);
});

test('a flood of changes stays within the quota of history writes, and a reload shows the last', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/battle`);
  await expect(button(page, 'Add attacker die 6')).toBeVisible();
  const writes = await page.evaluate(async () => {
    let count = 0;
    for (const name of ['pushState', 'replaceState']) {
      const write = history[name].bind(history);
      history[name] = (...given) => (count++, write(...given));
    }
    const tabs = document.querySelectorAll('.tabs a');
    for (let tap = 0; tap < 300; tap++) tabs[tap % 2].click();
    tabs[3].click();
    return count;
  });
  expect(writes).toBeLessThan(100);
  await page.reload();
  await expect(page).toHaveTitle(/^Rules/);
});

test('the screen is held awake from the first tap, where that takes a gesture, and storage is made to last', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    Object.assign(window, { locks: 0, persists: 0, isTapping: false });
    addEventListener('pointerdown', () => (window.isTapping = true));
    navigator.storage.persist = async () => window.persists++;
    navigator.wakeLock.request = async () => {
      if (!window.isTapping) throw new DOMException('No gesture', 'NotAllowedError');
      window.locks++;
      return { released: false, release() {} };
    };
  });
  await page.goto(site.url + BATTLE);
  await expect(button(page, 'Roll for me')).toBeVisible();
  expect(await page.evaluate('persists')).toBe(0);
  await press(page, 'Roll for me');
  await expect.poll(() => page.evaluate('persists')).toBe(1);

  await page.reload();
  await press(page, 'Next roll', 'Add attacker die 6');
  await expect.poll(() => page.evaluate('locks')).toBe(1);
});
