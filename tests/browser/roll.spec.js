import {
  button,
  caption,
  changeDie,
  doubleTap,
  expect,
  link,
  press,
  tapDice,
  test,
  verdict,
} from './fixtures.js';

const BOTH_LOSE = 'Attacker loses 1 army. Defender loses 1 army.';
const ROLL = '#/roll?attacker=6-4-1&defender=6-2';

const field = (page, side) => page.getByLabel(`${side}’s armies`);
const goBack = (page) => page.evaluate(() => history.back());

async function enterArmies(page, attacker, defender) {
  for (const [side, armies] of Object.entries({ Attacker: attacker, Defender: defender })) {
    await field(page, side).click();
    await page.keyboard.type(String(armies));
  }
}

async function expectArmies(page, attacker, defender) {
  await expect(field(page, 'Attacker')).toHaveValue(String(attacker));
  await expect(field(page, 'Defender')).toHaveValue(String(defender));
}

/** Taps keys written as `a6 d2`: the attacker's 6, then the defender's 2. */
async function tapKeys(page, keys) {
  for (const [side, face] of keys.split(' ')) {
    await button(page, `Add ${side === 'a' ? 'attacker' : 'defender'} die ${face}`).click();
  }
}

/** From 20 armies against 15. `mend` corrects a slip, and `settle` says that fewer dice were rolled. */
const TEN_ROLLS = [
  { keys: 'a6 a2 d5', settle: '2 against 1', says: 'Defender loses 1 army.', left: [20, 14] },
  { keys: 'a1 a4 a3 d3 d4', says: 'Attacker loses 2 armies.', left: [18, 14] },
  { keys: 'a6 d6 a4 d2 a1', settle: '3 against 2', says: BOTH_LOSE, left: [17, 13] },
  { keys: 'd3 a3', settle: '1 against 1', says: 'Attacker loses 1 army.', left: [16, 13] },
  {
    keys: 'a5 a1',
    mend: (page) => press(page, 'Undo').then(() => tapKeys(page, 'a5 a2 d4 d4')),
    says: 'Defender loses 2 armies.',
    left: [16, 11],
  },
  { keys: 'd2 d5 a6', settle: '1 against 2', says: 'Defender loses 1 army.', left: [16, 10] },
  {
    keys: 'd1 d2 a3 a5 a2',
    mend: (page) => changeDie(page, 'defender', 1, 6),
    says: BOTH_LOSE,
    left: [15, 9],
  },
  { keys: 'a2 a2 a4 d4', settle: '3 against 1', says: 'Attacker loses 1 army.', left: [14, 9] },
  { keys: 'a6 d5 a3 d2', settle: '2 against 2', says: 'Defender loses 2 armies.', left: [14, 7] },
  // The third defense die has no slot, so the roll waits to be settled.
  {
    keys: 'd6 d5 d1 a5 a6 a2',
    settle: '3 against 2',
    says: 'Attacker loses 2 armies.',
    left: [12, 7],
  },
];

test('ten rolls in a row give ten right verdicts and the right armies', async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, 'Enter your dice');
  await enterArmies(page, 20, 15);
  for (const { keys, mend, settle, says, left } of TEN_ROLLS) {
    await test.step(keys, async () => {
      await tapKeys(page, keys);
      await mend?.(page);
      if (settle) {
        await expect(verdict(page)).toBeEmpty();
        await button(page, `Settle ${settle}`).click();
      }
      await expect(verdict(page)).toHaveText(says);
      await expectArmies(page, ...left);
      await button(page, 'Next roll').click();
    });
  }
});

test('a roll from a link costs none of the armies entered after it', async ({ page, site }) => {
  await page.goto(site.url + ROLL);
  await enterArmies(page, 4, 2);
  await press(page, 'Next roll');
  await tapDice(page, [6, 5, 3], [4, 2]);
  await expect(verdict(page)).toHaveText('Defender loses 2 armies.');
  await expectArmies(page, 4, 0);
});

test('a second tap on the last key starts no new roll', async ({ page, site }) => {
  await page.goto(`${site.url}#/roll`);
  await tapDice(page, [6, 4, 1], [6]);
  await doubleTap(page, button(page, 'Add defender die 2'));
  await expect(verdict(page)).toHaveText(BOTH_LOSE);
});

test('a double click on “Roll for me” rolls once', async ({ page, site }) => {
  await page.goto(`${site.url}#/roll`);
  await doubleTap(page, button(page, 'Roll for me'));
  await expect(verdict(page)).toContainText('loses');
  await press(page, 'Undo');
  await expect(verdict(page)).toBeEmpty();
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('counts and a roll are typed, and a tapped count is replaced', async ({ page, site }) => {
  await page.goto(`${site.url}#/battle?attacker=10&defender=7`);
  await enterArmies(page, 12, '1.000');
  await page.keyboard.press('Enter');
  await page.keyboard.type('64162');
  await expect(verdict(page)).toHaveText(BOTH_LOSE);
  await expectArmies(page, 11, 999);
});

test('a roll survives reload and Back, and adds nothing to the history', async ({ page, site }) => {
  await page.goto(`${site.url}#/roll`);
  const entries = await page.evaluate(() => history.length);
  await tapDice(page, [6, 4, 1], [6, 2]);
  expect(await page.evaluate(() => [history.length, location.hash])).toEqual([entries, ROLL]);
  await page.reload();
  await press(page, 'Show why', 'Next step', 'Next step');
  await goBack(page);
  await expect(button(page, 'Next roll')).toBeVisible();
  await expect(verdict(page)).toHaveText(BOTH_LOSE);
});

test('Back keeps a box chosen since, and returns to a link as it was', async ({ page, site }) => {
  await page.goto(site.url + ROLL);
  await press(page, 'Battle', 'Add attacker die 5', 'Rules', 'Your box', /^RisiKo/);
  await goBack(page);
  await expect(button(page, 'Your box: RisiKo!')).toBeVisible();
  await expect(page).toHaveURL(/attacker=5&defender=&variant=risiko$/);
  await goBack(page);
  await expect(verdict(page)).toHaveText(BOTH_LOSE);
  await expect(button(page, 'This page’s box: Any box')).toBeVisible();
});

test('no link, reload or Back changes a game under way', async ({ page, context, site }) => {
  const stored = () => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  await page.goto(`${site.url}#/battle?attacker=10&defender=7`);
  await tapDice(page, [6, 4, 1], [6, 2]);
  await press(page, 'Next roll');
  const before = await stored();
  const other = await context.newPage();
  for (const params of ['variant=zombies', 'box=risiko', 'stop-at=9']) {
    for (const tab of [other, page]) {
      await tab.goto(`${site.url}#/battle?${params}`);
      await tab.reload();
      await expect(tab.getByText(/^From a link/)).toBeVisible();
    }
    await goBack(page);
    await expectArmies(page, 9, 6);
  }
  expect(await stored()).toEqual(before);
  await tapDice(page, [6, 6, 6], [6, 6]);
  await expect(verdict(page)).toHaveText('Attacker loses 2 armies.');
});

test('a double tap trades one set, and starts no new game', async ({ page, site }) => {
  await page.goto(`${site.url}#/turn`);
  await doubleTap(page, button(page, /^Trade a set/));
  await doubleTap(page, page.getByText(/^Australia/));
  await button(page, 'New game').scrollIntoViewIfNeeded();
  await doubleTap(page, button(page, 'New game'));
  await press(page, 'No, keep this game');
  await expect(page.getByText('Trade a set for 6 armies')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: /^Australia/ })).toBeChecked();
});

test('Back returns to the step', async ({ page, site }) => {
  await page.goto(site.url + ROLL);
  await press(page, 'Show why', /^Go to step 5/, 'US rules 1993, p. 9');
  await expect(page).toHaveTitle('Who wins a tie? · Risk Dice Tutor');
  await goBack(page);
  await expect(caption(page)).toContainText('Step 5');
});

test('Back returns to an open “We disagree”, with its claim', async ({ page, site }) => {
  const claim = (side, lost) =>
    page.getByRole('group', { name: `${side} loses` }).getByRole('radio', { name: String(lost) });
  await page.goto(site.url + ROLL);
  await press(page, 'We disagree');
  await claim('Attacker', 0).check();
  await claim('Defender', 2).check();
  await link(page, 'US rules 1993, p. 9').first().click();
  await expect(page).toHaveTitle('Who wins a tie? · Risk Dice Tutor');
  await goBack(page);
  await expect(claim('Defender', 2)).toBeChecked();
  await expect(page.getByText('That claim is wrong')).toBeVisible();
});

test('the chosen box is remembered, but a link shows what its sender saw', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await press(page, 'Your box', /^RisiKo/);
  await page.goto(`${site.url}?shared#/roll?attacker=6&defender=6-2-1`);
  await expect(page.getByRole('alert')).toContainText('at most 2 dice');
  await page.goto(`${site.url}?bookmark#/roll`);
  await expect(button(page, 'Your box: RisiKo!')).toBeVisible();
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
  await expect(page.locator('.ruling-answer')).toContainText('The defender cannot re-roll');
  await expect(page.getByRole('searchbox')).toBeFocused();
  expect(elsewhere).toEqual([]);
});
