import { axeViolations, button, expect, press, test } from './fixtures.js';

const ATTACKER = /^Take off one attacker army/;
const DEFENDER = /^Take off one defender army/;
const PROGRESS_KEY = 'risk-dice-tutor:progress';

/** For each lesson, for each exercise, the controls that answer it. */
const COURSE = [
  [
    ['3 dice'],
    ['Roll the dice'],
    ['Attacker die 6', 'Defender die 4', 'Attacker die 5', 'Defender die 2'],
    [DEFENDER, DEFENDER, 'Done'],
  ],
  [[ATTACKER, 'Done'], ['Attacker loses 2']],
  [
    ['Attacker die 6', 'Defender die 5', 'Attacker die 4', 'Defender die 3'],
    [DEFENDER, DEFENDER, 'Done'],
    ['Attacker loses 1'],
  ],
  [[ATTACKER, DEFENDER, 'Done'], ['Each side loses 1']],
  [[ATTACKER, ATTACKER, 'Done'], ['Attacker loses 1']],
  [['2 dice'], ['Allowed'], ['Not allowed'], ['2 dice']],
  [['Not allowed'], ['Allowed'], ['Not allowed']],
  [['3 armies'], ['4 armies']],
  [['Defender'], ['Attacker'], ['2 dice']],
];

const link = (page, name) => page.getByRole('link', { name });

/** Tabs toward a control, forward or back, and presses Enter on it. */
async function byKeyboard(page, control) {
  const keyToward = (element) => {
    if (element === document.activeElement) return 'Enter';
    const position = document.activeElement.compareDocumentPosition(element);
    return position & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
  };
  // The longest way is through the header, whose search box opens its suggestions on focus.
  for (let presses = 0; presses < 16; presses++) {
    const key = await control.evaluate(keyToward);
    await page.keyboard.press(key);
    if (key === 'Enter') return;
  }
  throw new Error(`The keyboard did not reach ${control}.`);
}

/** The controls that answer a generated question, worked out from what the page says. */
async function answerTo(page) {
  const prompt = await page.getByRole('heading', { level: 3 }).textContent();
  const board = await page.locator('.board').textContent();
  const dice = (side) =>
    [...board.matchAll(new RegExp(`${side} die (\\d)`, 'g'))]
      .map(([, face]) => Number(face))
      .sort((one, other) => other - one);
  const [attack, defense] = [dice('Attacker'), dice('Defender')];
  if (prompt.includes('re-roll')) return ['Not allowed'];
  if (prompt.includes('move in')) return [`${attack.length} armies`];
  if (prompt.includes('How many dice')) {
    return [new RegExp(`^${/Attacker(\d)/.exec(board)[1] - 1} di`)];
  }

  const losers = attack
    .slice(0, defense.length)
    .map((face, rank) => (face > defense[rank] ? 'Defender' : 'Attacker'));
  if (prompt.includes('Take off')) {
    return [...losers.map((side) => (side === 'Attacker' ? ATTACKER : DEFENDER)), 'Done'];
  }
  return [new Set(losers).size > 1 ? 'Each side loses 1' : `${losers[0]} loses ${losers.length}`];
}

test('the whole course can be finished by keyboard alone, and is remembered', async ({
  page,
  site,
}) => {
  test.slow();
  async function answer(controls) {
    for (const name of controls) await byKeyboard(page, button(page, name));
    await expect(page.getByRole('alert')).toContainText(/^(Right|Rolled)/);
    await expect(button(page, 'Next')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 3 })).toBeFocused();
  }

  await page.goto(`${site.url}#/learn`);
  await byKeyboard(page, link(page, 'Start'));
  for (const lesson of COURSE) {
    for (const controls of lesson) await answer(controls);
    await byKeyboard(page, link(page, /^(Next:|Take the final check)/));
  }
  await expect(page).toHaveTitle(/^Final check/);
  for (let asked = 0; asked < 10; asked++) await answer(await answerTo(page));
  await expect(page.getByRole('heading', { name: /10 of 10 right/ })).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);

  await byKeyboard(page, link(page, 'All lessons'));
  await page.reload();
  await expect(page.getByText(/^(\d+) of \1 lessons done$/)).toBeVisible();
  await expect(page.getByText('Last time: 10 of 10 right.')).toBeVisible();
});

for (const colorScheme of ['light', 'dark']) {
  test(`nothing troubles axe in ${colorScheme}, mistakes included`, async ({ page, site }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    for (const [lesson, ...presses] of [
      [''],
      ['pairing', 'Attacker die 2', 'Defender die 5', 'Attacker die 4'],
      ['second-pair', ATTACKER],
      ['capture', '1 army'],
      ['ties', 'Done', 'Show me', 'Next step'],
    ]) {
      await page.goto(`${site.url}#/learn/${lesson}`);
      await expect(page.locator('.learn .board')).toBeVisible();
      await press(page, ...presses);
      expect(await axeViolations(page)).toEqual([]);
    }
  });
}

test('on a phone the question, board and feedback are in view together', async ({ page, site }) => {
  await page.goto(`${site.url}#/learn/second-pair`);
  // Firefox's driver scrolls the page to click, which would hide what the tutor itself does.
  for (const name of [ATTACKER, 'Done']) await button(page, name).dispatchEvent('click');
  const bottomOf = (locator) => locator.evaluate((it) => it.getBoundingClientRect().bottom);
  const tabs = await page.getByRole('navigation').boundingBox();
  await expect.poll(() => bottomOf(button(page, 'Try another'))).toBeLessThan(tabs.y);
  await expect(page.getByRole('heading', { level: 3 })).toBeInViewport({ ratio: 1 });
});

test('at 320 px every target is big enough, and nothing scrolls sideways', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const lesson of ['', 'first-roll', 'ties', 'pairing', 'capture']) {
    await page.goto(`${site.url}#/learn/${lesson}`);
    await expect(page).toHaveTitle(lesson ? /^Lesson/ : /^Learn/);
    const cramped = await page
      .locator('.learn :is(a, button)')
      .evaluateAll((targets) =>
        targets
          .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
          .map((it) => it.outerHTML),
      );
    expect(cramped).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      320,
    );
  }
});

test('corrupt progress costs only the progress', async ({ page, site }) => {
  await page.goto(`${site.url}#/learn`);
  await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"data":7'), PROGRESS_KEY);
  await page.reload();
  await link(page, 'Start').click();
  await button(page, '3 dice').click();
  await expect(page.getByRole('alert')).toContainText('Right');
});
