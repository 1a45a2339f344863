import {
  atRest,
  button,
  callout,
  caption,
  expect,
  press,
  tapDice,
  test,
  verdict,
} from './fixtures.js';

const WHY = '#/roll/why?attacker=1-6-4&defender=2-6';

/** The attack dice from left to right, as painted. */
function attackAsPainted(page) {
  return page
    .locator('.board-die.attacker .die-face')
    .evaluateAll((dice) =>
      dice
        .toSorted((one, other) => one.getBoundingClientRect().x - other.getBoundingClientRect().x)
        .map((die) => die.querySelectorAll('circle').length),
    );
}

/** Where each part of the board is painted, and how solidly. */
function pictureOn(page) {
  return page.locator('.board *').evaluateAll((parts) =>
    parts.map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      const box = [x, y, width, height].map(Math.round);
      return [part.getAttribute('class'), ...box, getComputedStyle(part).opacity].join(' ');
    }),
  );
}

async function open(page, site) {
  await page.goto(site.url + WHY);
  await expect(caption(page)).toContainText('Step 1');
}

async function pressArrows(page, arrows) {
  for (const arrow of arrows.split(' ')) await page.keyboard.press(`Arrow${arrow}`);
}

test('the dice of a settled roll sort themselves', async ({ page, site }) => {
  await page.goto(`${site.url}#/roll`);
  await tapDice(page, [1, 4, 6], [6, 2]);
  await expect.poll(() => attackAsPainted(page)).toEqual([6, 4, 1]);
});

test('Play runs by itself, and brings the call-outs into view', async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, 'Watch the six steps', /^Go to step 3/, 'Play');
  await expect(caption(page)).toContainText('Step 5', { timeout: 30_000 });
  await button(page, 'Pause').click();
  await expect(callout(page)).toContainText('The attacker wins ties.');
  await expect(callout(page)).toBeInViewport({ ratio: 1 });
});

test('arrow keys turn the steps, and Escape returns to the roll', async ({ page, site }) => {
  await open(page, site);
  await pressArrows(page, 'Left Right');
  await expect(caption(page)).toContainText('Step 2');
  await pressArrows(page, 'Left');
  await expect(caption(page)).toContainText('Step 1');
  await page.keyboard.press('Escape');
  await expect(verdict(page)).toHaveText('Attacker loses 1 army. Defender loses 1 army.');
});

test.describe('under a finger', () => {
  test.use({ hasTouch: true });

  test('a sideways swipe turns a step, and a short or upright one does not', async ({
    page,
    site,
  }) => {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    async function swipe(across, down) {
      await touch('touchStart', { x: 195, y: 200 });
      for (const share of [0.25, 0.5, 0.75, 1]) {
        await touch('touchMove', { x: 195 + across * share, y: 200 + down * share });
      }
      await touch('touchEnd');
      await atRest(page);
    }

    await open(page, site);
    await atRest(page);
    for (const [across, down, step] of [
      [-120, 0, 2],
      [25, 0, 2],
      [50, 120, 2],
      [120, 0, 1],
    ]) {
      await swipe(across, down);
      await expect(caption(page), `${across} across, ${down} down`).toContainText(`Step ${step}`);
    }
  });
});

test('stepping fast leaves the picture that a fresh load shows', async ({ page, site }) => {
  await open(page, site);
  for (const [arrows, step, attack] of [
    [
      'Right Right Right Right Right Right Left Left Left Right Left Left Left',
      'Step 2',
      [1, 6, 4],
    ],
    [`${'Right '.repeat(14)}Left Left Left Right Right`, 'Step 6', [6, 4, 1]],
  ]) {
    await atRest(page);
    await pressArrows(page, arrows);
    await expect(caption(page)).toContainText(step);
    await atRest(page);
    expect(await attackAsPainted(page)).toEqual(attack);
    const stepped = await pictureOn(page);
    await page.reload();
    await expect.poll(() => pictureOn(page)).toEqual(stepped);
  }
});

test('stepping animates nothing that needs a new layout', async ({ page, site }) => {
  await open(page, site);
  await page.waitForLoadState('networkidle');
  await atRest(page);
  await page.locator('.board').evaluate((board) => {
    window.animated = new Set();
    new MutationObserver((changes) => {
      for (const { target, oldValue } of changes) {
        const before = Object.assign(document.createElement('i').style, {
          cssText: oldValue ?? '',
        });
        for (const name of target.style) {
          if (before.getPropertyValue(name) !== target.style.getPropertyValue(name)) {
            window.animated.add(name);
          }
        }
      }
    }).observe(board, { subtree: true, attributeFilter: ['style'], attributeOldValue: true });
  });
  await pressArrows(page, 'Right Right Right Right Right Right');
  await atRest(page);
  const animated = await page.evaluate(() => [...window.animated]);
  expect(animated).toContain('transform');
  // A die changes column once, and a transform plays the way there.
  expect(
    animated.filter((name) => !/^(transform|opacity|will-change|grid-column)/.test(name)),
  ).toEqual([]);
});

test('with reduced motion each picture is whole at once, and the same', async ({ page, site }) => {
  await open(page, site);
  await press(page, /^Go to step 5/);
  await page.mouse.move(0, 0);
  await atRest(page);
  const played = await pictureOn(page);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('about:blank');
  await open(page, site);
  await atRest(page);
  const running = await button(page, /^Go to step 5/).evaluate(async (step) => {
    step.click();
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return document.getAnimations().filter((it) => !(it instanceof CSSTransition)).length;
  });
  expect(await pictureOn(page)).toEqual(played);
  expect(running).toBe(0);
  expect(await attackAsPainted(page)).toEqual([6, 4, 1]);
  await expect(callout(page)).toContainText('The attacker wins ties.');
});

test('reduced motion is obeyed when it is switched on later', async ({ page, site }) => {
  await page.goto(`${site.url}#/steps`);
  await press(page, 'Next step');
  await atRest(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await atRest(page);
  const places = await button(page, 'Next step').evaluate(async (next) => {
    const seen = new Set();
    next.click();
    for (let frame = 0; frame < 12; frame++) {
      await new Promise(requestAnimationFrame);
      const dice = [...document.querySelectorAll('.board-die-face')];
      if (frame > 2) seen.add(dice.map((die) => die.getBoundingClientRect().x).join());
    }
    return seen.size;
  });
  expect(places).toBe(1);
});
