import {
  atRest,
  axeViolations,
  button,
  doubleTap,
  expect,
  expectInView,
  link,
  test,
} from './fixtures.js';
import {
  activate,
  answerRightly,
  answerWrongly,
  ending,
  finishLesson,
  freeDie,
  isThrow,
  loadDice,
  prompt,
  questionOn,
  rightAnswer,
  wrongAnswers,
} from './learner.js';

const PROGRESS_KEY = 'risk-dice-tutor:progress';
const CORE = ['first-roll', 'ties', 'pairing', 'how-many-dice', 'capture'];
const BONUS = ['second-pair', 'spare-dice', 're-rolls', 'the-edge'];

const feedback = (page) => page.getByRole('alert');
const words = (page) => page.getByRole('main').textContent();

/** Tabs toward a control, forward or back, and presses Enter on it. */
async function byKeyboard(page, control) {
  const keyToward = (element) => {
    if (element === document.activeElement) return 'Enter';
    const position = document.activeElement.compareDocumentPosition(element);
    return position & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
  };
  // The longest way is through the header, whose search box opens its suggestions on focus.
  for (let presses = 0; presses < 17; presses++) {
    const key = await control.evaluate(keyToward);
    await page.keyboard.press(key);
    if (key === 'Enter') return;
  }
  throw new Error(`The keyboard did not reach ${control}.`);
}

test.describe('by keyboard alone', () => {
  async function playToTheEnd(page, { hasFeedback }) {
    do {
      const question = await questionOn(page);
      for (const control of rightAnswer(page, question)) await byKeyboard(page, control);
      if (hasFeedback && !isThrow(question)) {
        await expect(feedback(page)).toContainText(/^Right/);
        await expect(button(page, 'Next')).toBeFocused();
        await page.keyboard.press('Enter');
      }
      await expect(prompt(page)).toBeFocused();
    } while (!(await ending(page).isVisible()));
  }

  test('the core and Capture Brazil are finished, and remembered', async ({ page, site }) => {
    test.slow();
    await page.goto(`${site.url}#/learn`);
    await byKeyboard(page, link(page, 'Roll the dice'));
    for (const place of CORE.keys()) {
      await expect(page).toHaveTitle(new RegExp(`^Lesson ${place + 1}`));
      await playToTheEnd(page, { hasFeedback: true });
      await expect(ending(page)).toContainText('3 stars of 3');
      await byKeyboard(page, link(page, /^Next: /));
    }
    await expect(page).toHaveTitle(/^Capture Brazil/);
    await playToTheEnd(page, { hasFeedback: false });
    await expect(prompt(page)).toHaveText(/^Brazil (is yours|held)/);

    await byKeyboard(page, link(page, 'All lessons'));
    await page.reload();
    await expect(page.getByText('You have done 5 of 5 lessons.')).toBeVisible();
    await expect(link(page, /3 stars of 3/)).toHaveCount(6);
  });

  test('the final check is passed, remembered and begun anew', async ({ page, site }) => {
    test.slow();
    await page.goto(`${site.url}#/learn/check`);
    await playToTheEnd(page, { hasFeedback: true });
    await expect(prompt(page)).toContainText('10 of 10 right');
    expect(await axeViolations(page)).toEqual([]);

    await byKeyboard(page, link(page, 'Learn'));
    await page.reload();
    await link(page, /Last time you had 10 of 10 right/).press('Enter');
    await expect(page.getByText('Question 1 of 10')).toBeAttached();
  });
});

test.describe('dragging', () => {
  async function drag(page, die, target) {
    await atRest(page);
    const [from, to] = [await die.boundingBox(), await target.boundingBox()];
    await page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
    await page.mouse.down();
    await page.mouse.move(to.x + to.width / 2, to.y + to.height / 2, { steps: 8 });
    await atRest(page);
    await page.mouse.up();
    await atRest(page);
  }
  const pressed = (page) => page.getByRole('button', { pressed: true });

  test('dice are dragged into pairs, from either side', async ({ page, site }) => {
    await page.goto(`${site.url}#/learn/pairing`);
    const [high, highPartner, next, nextPartner] = rightAnswer(page, await questionOn(page));
    await drag(page, high, highPartner);
    await expect(page.getByText('Make the next pair.')).toBeVisible();
    await drag(page, nextPartner, next);
    await expect(feedback(page)).toContainText(/^Right/);
  });

  test('a die dropped on nothing is not picked, and taps still pair it', async ({ page, site }) => {
    await page.goto(`${site.url}#/learn/pairing`);
    const [high, highPartner, next, nextPartner] = rightAnswer(page, await questionOn(page));
    await drag(page, high, prompt(page));
    await expect(pressed(page)).toHaveCount(0);
    await high.click();
    await expect(pressed(page)).toHaveCount(1);
    await highPartner.click();
    await drag(page, next, nextPartner);
    await expect(feedback(page)).toContainText(/^Right/);
  });

  test('the second pair is tapped after the first is dragged', async ({ page, site }) => {
    await page.goto(`${site.url}#/learn/pairing`);
    const { attacker, defender } = (await questionOn(page)).dice;
    await drag(
      page,
      freeDie(page, 'attacker', attacker[0]),
      freeDie(page, 'defender', defender[0]),
    );
    await expect(pressed(page)).toHaveCount(2);
    await freeDie(page, 'attacker', attacker[1]).click();
    await freeDie(page, 'defender', defender[1]).click();
    await expect(feedback(page)).toContainText(/^Right/);
  });
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 667, height: 331 },
]) {
  test.describe(`at ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport });
    test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

    async function expectMistakeInView(page, wayOn) {
      await expect(feedback(page)).toContainText('Not quite');
      await test.step(await words(page), () =>
        expectInView(
          prompt(page),
          page.locator('.board'),
          feedback(page),
          button(page, 'Show me'),
          button(page, wayOn),
        ),
      );
    }

    for (const lesson of [...CORE, ...BONUS]) {
      test(`mistakes at every question of ${lesson} are answered in view`, async ({
        page,
        site,
      }) => {
        test.slow();
        await page.goto(`${site.url}#/learn/${lesson}`);
        do {
          let question = await questionOn(page);
          for (let tried = 0, wrong; (wrong = wrongAnswers(page, question)[tried]); tried++) {
            await activate(...wrong);
            await expectMistakeInView(page, 'Try another');
            if (tried === 0) {
              await activate(button(page, 'Show me'));
              await expectInView(page.locator('.board, .caption, .actions'));
              await activate(button(page, 'Close'));
            }
            await activate(button(page, 'Try another'));
            question = await questionOn(page);
          }
          await activate(...rightAnswer(page, question));
          if (!isThrow(question)) await activate(button(page, 'Next'));
        } while (!(await ending(page).isVisible()));
        await expectInView(ending(page), page.locator('.ending-next'), button(page, 'Replay'));
      });
    }

    test('mistakes at every question of Capture Brazil are answered in view', async ({
      page,
      site,
    }) => {
      await loadDice(page, [6, 6, 6, 1, 1]);
      await page.goto(`${site.url}#/learn/brazil`);
      async function slip(...controls) {
        await activate(...controls);
        await expectMistakeInView(page, 'Try again');
        await activate(button(page, 'Try again'));
      }
      for (let roll = 0; roll < 2; roll++) {
        await activate(button(page, '3 dice'), button(page, 'Roll the dice'));
        for (const wrong of wrongAnswers(page, await questionOn(page))) await slip(...wrong);
        await answerRightly(page);
      }
      await slip(button(page, '1 army'));
      await slip(button(page, '5 armies'));
      await answerRightly(page);
      await expectInView(ending(page), link(page, 'Next: Play a turn'), button(page, /^Play /));
      await activate(button(page, 'Play as the defender'));
      await slip(button(page, '3 dice'));
    });
  });
}

test.describe('a double tap answers nothing', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  /** The question is open, and the second tap reached no control at all. */
  async function expectOneTap(page, control) {
    await atRest(page);
    const taps = await page.locator('.tutor').evaluateHandle((tutor) => {
      const heard = [];
      // A swallowed tap stops at React's root, on its way down.
      tutor.addEventListener('click', ({ detail }) => heard.push(detail), { capture: true });
      return heard;
    });
    await doubleTap(page, control);
    await expect(page.locator('.lesson-prompt')).toBeVisible();
    await expect(feedback(page)).toHaveCount(0);
    expect(await taps.jsonValue()).toEqual([1]);
  }

  test('on Next', async ({ page, site }) => {
    await page.goto(`${site.url}#/learn/pairing`);
    await answerRightly(page);
    await expectOneTap(page, button(page, 'Next'));
    await expect(prompt(page)).toHaveText('Remove the lost armies.');
  });

  test('on Try another', async ({ page, site }) => {
    await page.goto(`${site.url}#/learn/ties`);
    await answerWrongly(page);
    await expectOneTap(page, button(page, 'Try another'));
  });

  test('on Back to the question', async ({ page, site }) => {
    await page.goto(`${site.url}#/learn/ties`);
    await activate(button(page, 'Show me'), button(page, /^Go to step 6/));
    while (await button(page, 'Next step').isVisible()) await activate(button(page, 'Next step'));
    await expectOneTap(page, button(page, 'Back to the question'));

    await page.goto(`${site.url}#/learn/how-many-dice`);
    await expect(page).toHaveTitle(/How many dice/);
    await activate(button(page, 'Show me'));
    await expectOneTap(page, button(page, 'Back to the question'));
  });

  for (const [lesson, next] of [
    ['pairing', 'How many dice'],
    ['capture', 'Capture Brazil'],
  ]) {
    test(`on the link to ${next}`, async ({ page, site }) => {
      await page.goto(`${site.url}#/learn/${lesson}`);
      await finishLesson(page);
      await expectOneTap(page, link(page, `Next: ${next}`));
      await expect(page).toHaveTitle(new RegExp(next));
    });
  }
});

test.describe('a reload returns to', () => {
  async function expectSameAfterReload(page) {
    const before = await words(page);
    await page.reload();
    await expect.poll(() => words(page)).toBe(before);
  }

  test('the question, its feedback and the ending', async ({ page, site }) => {
    await page.goto(`${site.url}#/learn/ties`);
    await answerRightly(page);
    await activate(button(page, 'Next'));
    await expect(prompt(page)).toHaveText('Who loses what?');
    await expectSameAfterReload(page);
    await answerWrongly(page);
    await expect(feedback(page)).toContainText('Not quite');
    await expectSameAfterReload(page);
    await activate(button(page, 'Try another'));
    await finishLesson(page);
    await expect(ending(page)).toContainText('2 stars of 3');
    await expectSameAfterReload(page);
  });

  test('every stage of the battle', async ({ page, site }) => {
    await loadDice(page, [6, 6, 6, 1, 1]);
    await page.goto(`${site.url}#/learn/brazil`);
    for (const stage of [
      /Roll them!/,
      /^Remove/,
      /You can also stop/,
      /Roll them!/,
      /^Remove/,
      /^It is captured/,
      /yours/,
    ]) {
      await answerRightly(page);
      await expect(prompt(page)).toHaveText(stage);
      await expectSameAfterReload(page);
    }
  });
});

for (const colorScheme of ['light', 'dark']) {
  test(`nothing troubles axe in ${colorScheme}, mistakes included`, async ({ page, site }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    async function expectClean(scene, part) {
      await expect(part).toBeVisible();
      await atRest(page);
      expect.soft(await axeViolations(page), scene).toEqual([]);
    }

    await page.goto(`${site.url}#/learn`);
    await expectClean('the map', link(page, 'Roll the dice'));
    await page.goto(`${site.url}#/learn/pairing`);
    await expectClean('a question', page.getByText('Pair the dice.'));
    await answerWrongly(page);
    await expectClean('a mistake', feedback(page));
    await page.goto(`${site.url}#/learn/how-many-dice`);
    await activate(button(page, '3 dice'));
    await expectClean('a named mistake', page.locator('.lesson-mistake'));
    await activate(button(page, 'Show me'));
    await expectClean('a drawing', page.locator('.drawing'));
    await activate(button(page, 'Try another'));
    await finishLesson(page);
    await expectClean('an ending', ending(page));
    await activate(link(page, 'All lessons'));
    await expectClean('the map with stars', page.getByText('You have done 1 of 5 lessons.'));
  });
}

test('at 320 px every target is big enough, and nothing scrolls sideways', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const lesson of ['', ...CORE, 'brazil', ...BONUS]) {
    await page.goto(`${site.url}#/learn/${lesson}`);
    await expect(page).toHaveTitle(lesson ? /^(Lesson|Bonus|Capture)/ : /^Learn/);
    const targets = page.getByRole('main').locator('a, button');
    await expect(targets.first()).toBeVisible();
    const cramped = await targets.evaluateAll((all) =>
      all.filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44).map((it) => it.outerHTML),
    );
    expect(cramped, lesson).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      320,
    );
  }
});

test('corrupt progress costs only the progress', async ({ page, site }) => {
  await page.goto(`${site.url}#/learn`);
  await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"data":7'), PROGRESS_KEY);
  await page.reload();
  await expect(feedback(page)).toContainText('Your saved progress could not be read');
  await button(page, 'Dismiss').click();
  await link(page, 'Roll the dice').click();
  await answerRightly(page);
  await expect(feedback(page)).toContainText('Right');
});
