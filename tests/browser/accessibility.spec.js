import { atRest, axeViolations, button, expect, link, press, test, verdict } from './fixtures.js';

const ROLL = '#/roll?attacker=6-4-1&defender=6-2';

/** An address, and the controls to press there. */
const SCENES = [
  [''],
  ['', 'Watch the six steps', /^Go to step 5/],
  ['#/roll', 'Add attacker die 6', 'Add defender die 2'],
  [`${ROLL}&armies=5-3&options=commander`, /^Attacker die 1/, 'Turn to 6'],
  [`${ROLL}&options=commander,card-reroll`, /^Attacker die 1/],
  [ROLL, 'More'],
  [ROLL, 'We disagree'],
  [`${ROLL}&variant=legacy-fortified`, /^Defender die 2/],
  ['#/roll?attacker=7-6-5-4&defender=3-2-1&options=nukes'],
  ['#/battle/odds?attacker=1000&defender=900', 'The chart as a table'],
  ['#/battle/more?attacker=90&defender=9', 'Roll to the end', 'Past rolls'],
  ['#/battle/odds?attacker=20&defender=5-3-2', 'Add a territory to attack next'],
  ['#/battle/more?attacker=90&defender=2-3', 'Roll to the end', 'Move in'],
  [
    '#/battle/more?attacker=90&defender=2-3',
    'Roll to the end',
    'Move in',
    'Attack from the new territory',
  ],
  ['#/learn'],
  ['#/learn/ties', 'Done'],
  ['#/learn/re-rolls'],
  ['#/learn/the-edge', 'Show me'],
  ['#/learn/brazil', '3 dice', 'Roll the dice'],
  ['#/rules'],
  ['#/rules/reference'],
  ['#/rules/topic/comparing'],
  ['#/rules/starting-armies'],
  ['#/rules/reinforcements'],
  [
    '#/turn?box=current',
    /^Trade a set/,
    'Attack',
    'I took a player’s last territory',
    /^Trade a set/,
  ],
  ['#/turn', 'Fortify'],
  ['#/turn/end'],
  ['#/turn/won', /^I hold all/],
  ['#/setup?players=6&box=current'],
  ['#/setup?players=4&box=current', 'Next step'],
  ['#/turn?box=risiko', /^Trade a set/],
  ['#/learn/new-armies', '5 armies'],
  ['#/learn/south-america', '3 armies'],
  ['#/rules/card-sets'],
  ['#/rules/borders'],
  ['#/rules/editions?variant=legacy-ammo-shortage'],
  ['#/rules/armies-needed'],
  ['#/ask?q=3v2'],
  ['#/ask?q=641+vs+62'],
  ['#/ask?q=continent+bonus'],
];

/** Shown controls whose box is under 44 px either way. Links in running text are exempt. */
function smallTargets() {
  return [...document.querySelectorAll('button, select, input, a.button, nav a')]
    .filter((control) => control.checkVisibility())
    .filter((control) => {
      const { width, height } = (
        control.closest('.count-field-box, label:has(> [type=checkbox])') ?? control
      ).getBoundingClientRect();
      return Math.round(Math.min(width, height)) < 44;
    })
    .map((control) => control.outerHTML);
}

for (const [hash, ...presses] of SCENES) {
  test(`${[hash || 'home', ...presses].join(', ')} suits every reader and width`, async ({
    page,
    site,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(site.url + hash);
    await expect(
      page.locator('.shell-main h2').first().or(page.getByText('Common disputes')),
    ).toBeAttached();
    await press(page, ...presses);
    await expect(page.getByText('Loading…')).toHaveCount(0);
    await page.mouse.move(0, 0);

    for (const [width, theme] of [
      [320, 'light'],
      [1280, 'dark'],
    ]) {
      await page.setViewportSize({ width, height: 800 });
      await page.locator('.tutor').evaluate((tutor, value) => (tutor.dataset.theme = value), theme);
      await atRest(page);
      await page.evaluate(() => scrollTo(0, 0));
      expect(await axeViolations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
      expect(await page.evaluate(smallTargets)).toEqual([]);
    }
  });
}

test('a roll is entered by keyboard alone', async ({ page, site }) => {
  await page.goto(site.url);
  await link(page, 'Enter your dice').press('Enter');
  for (const [side, digits] of [
    ['attacker', '641'],
    ['defender', '62'],
  ]) {
    const key = button(page, `Add ${side} die 1`);
    await expect(async () => {
      await page.keyboard.press('Tab');
      expect(await key.evaluate((it) => it === document.activeElement)).toBe(true);
    }).toPass({ intervals: [0], timeout: 30_000 });

    await page.keyboard.type(digits);
  }
  await expect(verdict(page)).toHaveText('Attacker loses 1 army. Defender loses 1 army.');
});

test('the focus is in sight at every stop', async ({ page, site }) => {
  await page.goto(site.url + ROLL);
  await expect(verdict(page)).toBeVisible();
  const stops = await page
    .locator('a[href], button, input, select')
    .filter({ visible: true })
    .count();
  for (let stop = 0; stop < stops; stop++) {
    await page.keyboard.press('Tab');
    await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
  }
});

test('following a link that goes away leaves the focus in the new screen', async ({
  page,
  site,
}) => {
  await page.goto(site.url + ROLL);
  await press(page, 'Show why', /^Go to step 5/);
  await link(page, 'US rules 1993, p. 9').press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test('each screen has its own title', async ({ page, site }) => {
  for (const screen of ['Learn', 'Battle', 'Rules', 'Ask', 'Embed']) {
    await page.goto(`${site.url}#/${screen.toLowerCase()}`);
    await expect(page).toHaveTitle(`${screen} · Risk Dice Tutor`);
  }
});
