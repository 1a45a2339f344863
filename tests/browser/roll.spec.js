import { button, expect, tapDice, test, verdict } from './fixtures.js';

const BOTH_LOSE = 'Attacker loses 1 army. Defender loses 1 army.';
const caption = (page) => page.locator('.steps-caption');

/** Whole, and clear of the tabs at the foot of the screen. */
async function expectInViewTogether(page, ...parts) {
  const tabs = await page.getByRole('navigation').boundingBox();
  for (const part of parts) {
    const { y, height } = await part.boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y + height).toBeLessThanOrEqual(tabs.y);
  }
}

/** The attack dice from left to right, as painted. */
function attackAsPainted(page) {
  return page
    .getByRole('button', { name: /^Attacker die \d/ })
    .evaluateAll((dice) =>
      dice
        .toSorted((one, other) => one.getBoundingClientRect().x - other.getBoundingClientRect().x)
        .map((die) => die.querySelectorAll('circle').length),
    );
}

test('five taps give the verdict, with pads and dice in view', async ({ page, site }) => {
  await page.goto(site.url);
  await tapDice(page, [1, 4, 6], [6, 2]);
  await expect(verdict(page)).toHaveText(BOTH_LOSE);
  await expectInViewTogether(
    page,
    button(page, 'Add attacker die 1'),
    page.locator('.board'),
    caption(page),
  );
  await expect.poll(() => attackAsPainted(page)).toEqual([6, 4, 1]);
});

test('the walk-through goes through Steps 1 to 6 with nothing moving under the thumb', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  const next = button(page, 'Next step');
  const place = await next.boundingBox();
  for (const step of [1, 2, 3, 4, 5, 6, 6]) {
    await expect(caption(page)).toContainText(`Step ${step}.`);
    await expectInViewTogether(page, page.locator('.board'), next, caption(page));
    expect(await next.boundingBox()).toEqual(place);
    // Firefox's driver scrolls the page before a click.
    await next.dispatchEvent('click');
  }
  await expect(verdict(page)).toHaveText(BOTH_LOSE);
});

test('Play runs by itself, and brings the call-outs into view', async ({ page, site }) => {
  await page.goto(site.url);
  await button(page, 'Play').click();
  await expect(caption(page)).toContainText('Step 5.', { timeout: 30_000 });
  await button(page, 'Pause').click();
  await expectInViewTogether(
    page,
    page.locator('.board'),
    page.getByText('“The attacker wins ties.”'),
  );
});

test('stepping fast leaves no stale picture, and moves nothing but transforms', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    window.animated = new Set();
    Element.prototype.animate = new Proxy(Reflect.get(Element.prototype, 'animate'), {
      apply(animate, element, parameters) {
        for (const property of Object.keys(parameters[0])) window.animated.add(property);
        return Reflect.apply(animate, element, parameters);
      },
    });
  });
  await page.goto(`${site.url}#/roll?attacker=1-6-4&defender=2-6`);
  await button(page, /^Go to step 2/).click();
  for (const key of 'Right Left Left Right Right Left'.split(' ')) {
    await page.keyboard.press(`Arrow${key}`);
  }
  await expect(caption(page)).toContainText('Step 2.');
  await expect.poll(() => attackAsPainted(page)).toEqual([1, 6, 4]);
  expect(await page.evaluate(() => [...window.animated])).toEqual(['transform']);
});

test('with reduced motion nothing animates, and the picture is whole at once', async ({
  page,
  site,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${site.url}#/roll?attacker=1-6-4&defender=2-6`);
  test.skip(
    !(await page.evaluate(() => matchMedia('(prefers-reduced-motion)').matches)),
    'This driver cannot emulate it.',
  );
  await button(page, /^Go to step 2/).click();
  await page.keyboard.press('ArrowRight');
  expect(
    await page.evaluate(
      () => document.getAnimations().filter((it) => !(it instanceof CSSTransition)).length,
    ),
  ).toBe(0);
  expect(await attackAsPainted(page)).toEqual([6, 4, 1]);
});

test('a roll survives reload and Back, and adds nothing to the history', async ({ page, site }) => {
  await page.goto(site.url);
  const entries = await page.evaluate(() => history.length);
  await tapDice(page, [6, 4, 1], [6, 2]);
  expect(await page.evaluate(() => [history.length, location.hash])).toEqual([
    entries,
    '#/roll?attacker=6-4-1&defender=6-2',
  ]);
  await page.reload();
  await page.getByRole('link', { name: 'US rules 1993, p. 9' }).click();
  await expect(page).toHaveTitle('Who wins a tie? · Risk Dice Tutor');
  await page.evaluate(() => history.back());
  await expect(verdict(page)).toHaveText(BOTH_LOSE);
});

test('the chosen variant is remembered, but a link shows what its sender saw', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await page.getByLabel('Rules variant').selectOption('zombies');
  await page.goto(`${site.url}?shared#/roll?attacker=6&defender=6`);
  await expect(verdict(page)).toHaveText('Attacker loses 1 army.');
  await page.goto(site.url);
  await expect(page.getByLabel('Rules variant')).toHaveValue('zombies');
});

test('a question typed on any screen is answered, and no request leaves the site', async ({
  page,
  site,
}) => {
  const elsewhere = [];
  page.on(
    'request',
    (request) => request.url().startsWith(site.origin) || elsewhere.push(request.url()),
  );
  await page.goto(`${site.url}#/battle`);
  await page.getByRole('searchbox').pressSequentially('can the defender reroll');
  await expect(page.locator('.ruling-answer')).toContainText('A defender may never re-roll');
  await expect(page.getByRole('searchbox')).toBeFocused();
  expect(elsewhere).toEqual([]);
});

test('the quick reference prints on one page', async ({ page, site, browserName }) => {
  test.skip(browserName !== 'chromium', 'Only Chromium prints to PDF.');
  await page.goto(`${site.url}#/rules?variant=legacy-bunker`);
  await expect(button(page, 'Print')).toBeVisible();
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({
      format,
      margin: { top: '15mm', bottom: '15mm', left: '15mm', right: '15mm' },
    });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
