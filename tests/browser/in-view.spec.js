import {
  button,
  callout,
  caption,
  control,
  expect,
  expectInView,
  link,
  press,
  tapDice,
  test,
  verdict,
} from './fixtures.js';

const PHONES = [
  { width: 360, height: 640 },
  { width: 375, height: 553 },
  { width: 667, height: 331 },
];

const board = (page) => page.locator('.board');

/** Steps to the verdict, checking each frame. Gives the call-outs met on the way. */
async function walkThrough(page, wanted = '123456') {
  const next = button(page, 'Next step');
  const place = await next.boundingBox();
  const [steps, callouts] = [new Set(), []];
  while (await next.isVisible()) {
    const words = await caption(page).textContent();
    const notes = await callout(page).all();
    await test.step(words, () => expectInView(board(page), caption(page), next, ...notes));
    expect(await next.boundingBox(), 'Next step stays under the thumb').toEqual(place);
    steps.add(/^Step (\d)/.exec(words)[1]);
    callouts.push(...(await callout(page).allTextContents()));
    // Firefox's driver scrolls the page before a click.
    await next.dispatchEvent('click');
  }
  expect([...steps].join('')).toBe(wanted);
  await expectInView(board(page), verdict(page));
  return callouts.join(' ');
}

for (const viewport of PHONES) {
  test.describe(`at ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport });
    test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

    test('Home shows the rule, a tie and two ways on, with at most 12 controls', async ({
      page,
      site,
    }) => {
      await page.goto(site.url);
      await expectInView(
        page.getByRole('heading', { name: /ties go to the defender/i }),
        board(page),
        link(page, 'Watch the six steps'),
        link(page, 'Enter your dice'),
      );
      await expect(board(page).getByText('Tie', { exact: true })).toBeVisible();
      await expect(page.getByRole('searchbox')).toBeInViewport();
      const tops = await page
        .locator('a[href], button, input, select, summary')
        .filter({ visible: true })
        .evaluateAll((controls) => controls.map((it) => it.getBoundingClientRect().top));
      expect(tops.filter((top) => top < viewport.height).length).toBeLessThanOrEqual(12);
    });

    test('the table shows the verdict, the call-out and the keys together', async ({
      page,
      site,
    }) => {
      const keys = button(page, /^Add \w+ die/);
      await page.goto(`${site.url}#/roll`);
      await expectInView(board(page), keys);
      const place = await keys.last().boundingBox();
      await tapDice(page, [1, 4, 6], [6, 2]);
      await expect(verdict(page)).toHaveText('Attacker loses 1 army. Defender loses 1 army.');
      const actions = control(page, /^(Undo|Show why|Next roll)$/);
      await expectInView(board(page), verdict(page), callout(page), keys, actions);
      expect(await keys.last().boundingBox(), 'The keys stay under the thumb').toEqual(place);
    });

    test('every frame of the example is in view', async ({ page, site }) => {
      await page.goto(site.url);
      await press(page, 'Watch the six steps');
      expect(await walkThrough(page)).toContain('The attacker wins ties.');
    });

    test('every frame of a roll under a variant is in view', async ({ page, site }) => {
      await page.goto(
        `${site.url}#/roll?attacker=2-5-4&defender=3-4&armies=9-5&variant=legacy-fortified`,
      );
      await press(page, 'Show why');
      await expect(button(page, /^Add \w+ die/)).toHaveCount(0);
      expect(await walkThrough(page)).toContain('The attacker wins ties.');
    });

    test('every frame of a lesson’s “Show me” is in view', async ({ page, site }) => {
      await page.goto(`${site.url}#/learn/ties`);
      await press(page, /^Remove one defender army/, 'Done', 'Show me');
      // The dice are on the table already.
      expect(await walkThrough(page, '3456')).toContain('The attacker wins ties.');
    });
  });
}

test('with the browser’s font at 200%, text doubles and nothing scrolls sideways', async ({
  page,
  site,
}) => {
  const roll = 'attacker=6-4-1&defender=6-2&armies=12-9';
  const fontSize = () =>
    page.locator('.tutor').evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize(PHONES[0]);
  await page.goto(site.url);
  const usual = await fontSize();
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
  await expect.poll(fontSize).toBe(usual * 2);

  for (const hash of [
    '#/',
    '#/steps?frame=5',
    '#/roll',
    `#/roll?${roll}`,
    `#/roll/more?${roll}`,
    `#/roll/dispute?${roll}`,
    '#/learn',
    '#/learn/ties',
    '#/battle?attacker=10&defender=7',
    '#/learn/brazil',
    '#/battle/odds?attacker=20&defender=5-3-2',
    '#/rules',
    '#/rules/reference',
    '#/rules/topic/comparing',
    '#/rules/reinforcements',
    '#/rules/card-sets',
    '#/rules/borders',
    '#/rules/ties',
  ]) {
    await page.goto(site.url + hash);
    await expect(page.getByText('Loading…')).toHaveCount(0);
    for (const viewport of [PHONES[0], PHONES[2]]) {
      await page.setViewportSize(viewport);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, `${hash} at ${viewport.width} px`).toBeLessThanOrEqual(viewport.width);
    }
  }
});
