import { heightListener } from '../../src/app/embed-page/snippet.js';
import { fetchesOf, ROLL, settled, test } from './embed-host.js';
import { button, changeDie, expect, press, verdict } from './fixtures.js';

const RULINGS =
  'ties pairing second-pair spare-dice totals-and-doubles loss-cap attacker-dice defender-dice move-in battle-steps'.split(
    ' ',
  );
const light = (rule, style = '') =>
  `<risk-tutor rule="${rule}" layout="board" loading="tap" style="display:block;min-height:380px;${style}">Words</risk-tutor>`;
const picture = (scope) => scope.getByRole('button').filter({ has: scope.getByRole('img') });
const widthOf = async (page) => (await page.locator('risk-tutor').boundingBox()).width;

test('ten illustrations cost one small script, and one tap plays one of them', async ({
  page,
  host,
  site,
}) => {
  await host.embed(RULINGS.map((rule) => `<p>On ${rule}.</p>${light(rule)}`).join(''));
  for (const widget of await page.locator('risk-tutor').all()) {
    await widget.scrollIntoViewIfNeeded();
    await expect(widget.getByRole('img')).toContainText('AttackerDefender');
  }
  expect(site.requests.map((path) => path.split('/').pop())).toEqual(['embed.js', 'picture.js']);

  await page.clock.install();
  await picture(page).first().click();
  await expect(page.getByText(/^Step 5\..*tie/i).first()).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByText(/^Step 4\./).first()).toBeVisible();
  await press(page, 'Play');
  await expect(async () => {
    await page.clock.runFor(3000);
    await expect(verdict(page)).toHaveText('Attacker loses 2 armies.', { timeout: 100 });
  }).toPass({ intervals: [0] });
  await expect(picture(page)).toHaveCount(9);
});

test('a tapped picture says that it loads or has failed, and arriving late takes no focus', async ({
  page,
  host,
}) => {
  const held = [];
  await page.route('**/widget.js', (route) => held.push(route));
  await host.embed(`<input aria-label="Comment"><div style="float:right">${light('ties')}</div>`);
  await picture(page).click();
  const width = await widthOf(page);
  await expect(picture(page)).toContainText('Loading…');
  await expect.poll(() => held.length).toBe(1);
  await held[0].abort();
  await press(page, /It did not load/);

  await page.getByLabel('Comment').focus();
  await expect.poll(() => held.length).toBe(2);
  await held[1].continue();
  await expect(button(page, 'Previous step')).toBeVisible();
  await expect(page.getByLabel('Comment')).toBeFocused();
  expect(await widthOf(page)).toBe(width);
});

test('a widget that fails to load gives back its room', async ({ page, host }) => {
  await page.route('**/widget.js', (route) => route.abort());
  await host.embed(
    '<risk-tutor rule="ties" style="display:block;min-height:700px">Words</risk-tutor>',
  );
  await expect(page.locator('risk-tutor')).toHaveCSS('min-height', '0px');
  await expect(page.getByText('Words')).toBeVisible();
});

test('what a tap opens is in view, in the page and in a frame that follows its height', async ({
  page,
  host,
  site,
}) => {
  const frame = `<iframe title="Tutor" width="360" src="${site.url}frame.html?rule=topic/cards"></iframe>`;
  await host.embed(
    `<risk-tutor view="rules"></risk-tutor>${frame}${frame}${heightListener(`${site.url}frame.html`)}<div style="height:3000px"></div>`,
  );
  await page.locator('risk-tutor .rules-index li a:visible').last().click();
  await expect(page.locator('risk-tutor').getByRole('heading').first()).toBeInViewport();

  for (const each of await page.locator('iframe').all()) {
    await each.scrollIntoViewIfNeeded();
    await expect(each).toHaveAttribute('height', /^\d{4}$/);
  }
  const last = page.frameLocator('iframe').last();
  await last.getByRole('link').last().click();
  await expect(last.locator('.ruling-answer')).toBeInViewport();
});

test('the keys that it uses do not reach the host’s shortcuts, and the others do', async ({
  page,
  host,
}) => {
  await host.embed(
    '<risk-tutor view="roll"></risk-tutor>',
    `<script>heard = []; for (const type of ['keydown', 'keyup']) addEventListener(type, ({ key }) => heard.push(key))</script>`,
  );
  await press(page, 'Add attacker die 6');
  await page.keyboard.type('4162j');
  await press(page, 'Show why');
  await button(page, 'Next step').press('ArrowRight');
  await expect(page.locator('.caption')).toContainText('Step 2');
  expect(await page.evaluate('heard')).toEqual(['j', 'j']);
});

test('moved into a frame of the same origin, it keeps its look, its dice and its keys', async ({
  page,
  host,
  site,
}) => {
  await host.embed(
    `${ROLL}${light('ties')}<iframe title="Preview" width="370" height="1200"></iframe>`,
  );
  await changeDie(page, 'attacker', 3, 6);
  await expect(picture(page)).toBeAttached();
  await page.evaluate(() =>
    frames[0].document.body.append(...document.querySelectorAll('risk-tutor')),
  );
  await settled(page);
  const preview = page.frameLocator('iframe');
  await expect(verdict(preview)).toHaveText('Defender loses 1 army.');
  await expect(preview.locator('.tutor')).toHaveCSS('border-radius', '19.6px');
  await expect(picture(preview)).toHaveCSS('border-radius', '19.6px');
  await press(preview, 'Show why');
  await button(preview, 'Next step').press('ArrowRight');
  await expect(preview.locator('.caption')).toContainText('Step 2');
  expect(fetchesOf(site, 'widget.js')).toBe(1);
});
