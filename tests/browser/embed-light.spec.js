import { marked } from 'marked';
import { fetchesOf, settled, test } from './embed-host.js';
import { axeViolations, button, callout, expect, link, press, verdict } from './fixtures.js';
import { serve, SITE_DIR } from './server.js';

const ROLL = 'attacker="6-4-1" defender="6-2"';
const SPLIT = 'Attacker loses 1 army. Defender loses 1 army.';
const heightOf = async (locator) => (await locator.boundingBox()).height;
async function snippetFor(page, url, { kind, format } = {}) {
  await page.goto(url);
  if (kind) await page.getByLabel('What to show').selectOption(kind);
  if (format) await page.getByRole('radio', { name: format, exact: true }).check();
  await expect(page.getByLabel('Snippet')).not.toHaveValue('');
  await settled(page);
  return page.getByLabel('Snippet').inputValue();
}

for (const subject of [ROLL, 'rule="second-pair"', '']) {
  test(`layout="board" with ${subject || 'nothing else'} is small, and keeps its height`, async ({
    page,
    host,
  }) => {
    await host.embed(`<risk-tutor ${subject} layout="board"></risk-tutor>`);
    await expect(verdict(page)).toHaveText(SPLIT);
    const height = await heightOf(page.locator('risk-tutor'));
    expect(height).toBeLessThan(380);
    await press(page, 'Show why', 'Next step');
    await expect(page.getByText(/^Step \d\./).first()).toBeVisible();
    expect(await heightOf(page.locator('risk-tutor'))).toBe(height);
    expect(await axeViolations(page)).toEqual([]);
  });
}

test('a ruling leaves its question to the host, and keeps the rest a tap away', async ({
  page,
  host,
}) => {
  await host.embed('<risk-tutor rule="ties" heading="none"></risk-tutor>');
  await expect(verdict(page)).toBeVisible();
  await expect(page.getByText('Who wins a tie?')).toHaveCount(0);
  const point = page.getByText('The attacker cannot win a tie');
  await expect(point).toBeHidden();
  await press(page, /^More on this/);
  await expect(point).toBeVisible();
});

test('loading="tap" draws the roll without the tutor, and explains it on a tap', async ({
  page,
  host,
  site,
}) => {
  await host.embed(
    `<risk-tutor ${ROLL} loading="tap"></risk-tutor><risk-tutor rule="ties" loading="tap">Our own words</risk-tutor>`,
  );
  await expect(page.getByRole('img', { name: SPLIT })).toBeVisible();
  await expect(page.getByText('Our own words')).toBeVisible();
  expect(fetchesOf(site, 'widget.js')).toBe(0);
  expect(await axeViolations(page)).toEqual([]);

  await page
    .locator('risk-tutor')
    .first()
    .evaluate((it) => it.setAttribute('variant', 'zombies'));
  await button(page, /Defender loses 2 armies/).press('Enter');
  await expect(page.locator('.caption')).toContainText(/^Step 4.*tie/i);
  await expect(page.locator('risk-tutor').first()).toBeFocused();
  await expect(button(page, 'Try it here')).toBeVisible();
});

test('embed.module.js loads only the screens shown', async ({ page, host }) => {
  const site = await serve(SITE_DIR, { headers: { 'access-control-allow-origin': '*' } });
  await host.paste(
    `<risk-tutor ${ROLL}></risk-tutor><script type="module" src="${site.url}embed.module.js"></script>`,
  );
  await expect(verdict(page)).toHaveText(SPLIT);
  const motion = () => site.requests.filter((path) => /MovingBoard|motion/.test(path));
  expect(motion()).toEqual([]);
  await press(page, 'Show why', 'Next step');
  await expect.poll(motion).not.toEqual([]);
  await site.stop();
  expect(
    site.requests.filter((path) => /widget\.js|(Learn|Turn|SetUp|Ask|Rules)Screen/.test(path)),
  ).toEqual([]);
});

test('corners, the action color and three parts are the host’s to style', async ({
  page,
  host,
}) => {
  await host.embed(
    `<risk-tutor ${ROLL} style="--risk-tutor-radius:3px;--risk-tutor-action:rgb(1, 2, 90)"></risk-tutor>`,
    '<style>::part(board),::part(verdict),::part(callout){outline:7px solid}</style>',
  );
  await expect(button(page, 'Next roll')).toHaveCSS('background-color', 'rgb(1, 2, 90)');
  await expect(button(page, 'Next roll')).toHaveCSS('border-top-left-radius', '3px');
  for (const part of [page.locator('.board'), page.locator('.verdict'), callout(page)]) {
    await expect(part).toHaveCSS('outline-width', '7px');
  }
  expect(await axeViolations(page)).toEqual([]);
});

for (const style of ['float:right', 'display:inline-block', 'display:table']) {
  test(`it has a width in a parent with ${style}`, async ({ page, host }) => {
    await host.embed(`<div style="${style}"><risk-tutor ${ROLL}></risk-tutor></div>`);
    await expect(verdict(page)).toBeVisible();
    const { x, width } = await page.locator('.tutor').boundingBox();
    expect(width).toBeGreaterThan(300);
    expect(x + width).toBeLessThanOrEqual(page.viewportSize().width);
  });
}

test('view="ask" has a field, whose letters the host’s shortcuts leave alone', async ({
  page,
  host,
}) => {
  await host.embed(
    '<risk-tutor view="ask"></risk-tutor>',
    `<script>addEventListener('keydown', (e) => '/s'.includes(e.key) && e.preventDefault())</script>`,
  );
  await page.getByRole('searchbox').pressSequentially('6/6 sixes');
  await expect(page.getByRole('searchbox')).toHaveValue('6/6 sixes');
});

test('it loads ahead of view in a box that scrolls', async ({ host, site }) => {
  await host.embed(
    `<div style="height:200px;overflow:auto"><div style="height:500px"></div><risk-tutor ${ROLL}>…</risk-tutor></div>`,
  );
  await expect.poll(() => fetchesOf(site, 'widget.js')).toBe(1);
});

test('a link out of a one-screen widget has a way back', async ({ page, host }) => {
  await host.embed('<risk-tutor lesson="ties"></risk-tutor><risk-tutor q="10 vs 7"></risk-tutor>');
  const [lesson, ask] = await page.locator('risk-tutor').all();
  await press(lesson, 'All lessons', 'Back');
  await expect(lesson.getByText('Lesson 2 · Ties')).toBeVisible();
  await ask.scrollIntoViewIfNeeded();
  await press(ask, 'Open this battle', 'Back');
  await expect(ask.getByRole('searchbox')).toHaveValue('10 vs 7');
});

for (const { kind, tap, next } of [
  { kind: 'lesson', tap: 'Done', next: 'Try another' },
  { kind: 'battle', tap: 'Roll for me', next: 'Undo' },
]) {
  test(`a ${kind} in an iframe of the builder’s height keeps its next button in sight`, async ({
    page,
    host,
    site,
  }) => {
    await host.paste(await snippetFor(page, `${site.url}#/embed`, { kind, format: 'Iframe' }));
    await page.setViewportSize({ width: 320, height: 3000 });
    await press(page.frameLocator('iframe'), tap);
    await expect(button(page.frameLocator('iframe'), next)).toBeInViewport({ ratio: 0.99 });
  });
}

test('a snippet survives Markdown, and leaves no blank with scripts off', async ({
  page,
  host,
  site,
  browser,
}) => {
  await host.paste(
    marked.parse(`Before.\n\n${await snippetFor(page, `${site.url}#/embed`)}\n\nAfter.`),
  );
  await expect(button(page, /Tap to see why/)).toBeVisible();
  await expect(page.locator('risk-tutor > a')).toBeAttached();

  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(page.url());
  expect(await heightOf(plain.locator('risk-tutor'))).toBeLessThan(120);
  await link(plain, /^Try it/).click();
  await expect(plain.getByRole('heading', { level: 1 })).toHaveText('Who wins a tie?');

  await host.paste(
    await snippetFor(page, `${site.url}#/embed/rules/second-pair`, { format: 'Iframe' }),
  );
  await plain.goto(page.url());
  await expect(plain.frameLocator('iframe').locator('p:visible')).toHaveText([
    /The second pair always counts/,
    /^Read/,
  ]);
  await plain.close();
});

test('“Embed this” keeps the battle, and gives no snippet until its height is known', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/battle?attacker=9&defender=4&stop-at=3`);
  await press(page, 'More', 'Embed this on your site');
  await expect(page.getByLabel('Snippet')).toHaveValue(/attacker="9" defender="4" stop-at="3"/);

  await page.route('**/LearnScreen-*.js', () => {});
  await page.getByLabel('What to show').selectOption('lesson');
  await settled(page);
  await expect(button(page, 'Copy the snippet')).toBeDisabled();
});

test('a shared ruling is a plain page, with a picture, that leads into the tutor', async ({
  page,
  site,
  request,
}) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await page.goto(`${site.url}#/rules/ties`);
  await button(page, 'Share').click();
  await expect.poll(() => page.evaluate('window.shared')).toBe(`${site.url}rules/ties.html`);

  await page.goto(`${site.url}rules/ties.html`);
  expect(await page.locator('.drawing').evaluate((it) => it.decode().then(() => true))).toBe(true);
  expect(await axeViolations(page)).toEqual([]);
  const preview = await (await request.get(`${site.url}rules/ties.png`)).body();
  expect([preview.readUInt32BE(16), preview.readUInt32BE(20)]).toEqual([1200, 630]);
  await link(page, 'Play it step by step').click();
  await expect(page.locator('.caption')).toContainText('Step 5');
  await expect(button(page, 'Pause')).toBeInViewport();
  await expect(verdict(page)).toHaveText('Attacker loses 2 armies.');
});
