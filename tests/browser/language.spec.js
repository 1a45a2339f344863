import { cp } from 'node:fs/promises';
import { pageWith, test } from './embed-host.js';
import {
  atRest,
  axeViolations,
  button,
  expect,
  expectInView,
  link,
  press,
  tapDice,
} from './fixtures.js';
import { serve, SITE_DIR } from './server.js';
import { deployAnew, visit } from './worker.js';

const TAGS = { en: 'en-US', de: 'de', it: 'it' };
const HEADLINES = {
  en: 'Ties go to the defender',
  de: 'Bei Gleichstand gewinnt der Verteidiger',
  it: 'In caso di pareggio vince il difensore',
};
const SPLIT = 'Angreifer verliert 1 Einheit. Verteidiger verliert 1 Einheit.';
const QUESTION = 'wer gewinnt bei gleichstand';

const pick = (scope, label) =>
  scope.getByRole('combobox', { name: /^(Language|Sprache|Lingua)$/ }).selectOption({ label });
const germanVerdict = (scope) => scope.getByRole('status', { name: 'Ergebnis' });
const germanKey = (scope, side, face) => button(scope, `Eine ${face} für den ${side} eingeben`);

/** Home and the ruling on ties both say this. */
async function expectTies(scope, language) {
  const tutor = scope.locator('.tutor');
  await expect(tutor.getByText(HEADLINES[language]).first()).toBeVisible();
  await expect(tutor).toHaveAttribute('lang', TAGS[language]);
}

async function expectPageIn(page, language) {
  await expectTies(page, language);
  await expect(page.locator('html')).toHaveAttribute('lang', TAGS[language]);
}

async function askInGerman(scope) {
  await scope.getByRole('searchbox').fill(QUESTION);
  await expect(scope.getByRole('status', { name: 'Regel' })).toContainText(HEADLINES.de);
}

for (const [locale, language] of Object.entries({ 'de-AT': 'de', it: 'it', 'fr-FR': 'en' })) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });

    test(`the site is in ${language}`, async ({ page, site }) => {
      await page.goto(site.url);
      await expectPageIn(page, language);
    });
  });
}

test('the globe keeps the dice, chooses no box, and is remembered', async ({ page, site }) => {
  await page.goto(`${site.url}#/roll`);
  await tapDice(page, [6, 4, 1], [6]);
  await pick(page, 'Deutsch');
  await germanKey(page, 'Verteidiger', 2).click();
  await expect(germanVerdict(page)).toHaveText(SPLIT);
  await expect(button(page, 'Ausgabe')).toBeVisible();
  await page.reload();
  await expect(germanVerdict(page)).toHaveText(SPLIT);

  // The address names the language too, so only a bare one shows that it was stored.
  const fresh = await page.context().newPage();
  await fresh.goto(site.url);
  await expectPageIn(fresh, 'de');
  await expect(button(fresh, 'Ausgabe')).toBeVisible();
});

test('a link’s language is shown and passed on, but not remembered', async ({ page, site }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  const shared = [];
  for (const query of ['lang=it', 'box=risiko&lang=it']) {
    await page.goto('about:blank');
    await page.goto(`${site.url}#/rules/ties?${query}`);
    await expectPageIn(page, 'it');
    await press(page, 'Condividi');
    shared.push(await page.evaluate('window.shared'));
  }

  const fresh = await page.context().newPage();
  await fresh.goto(site.url);
  await expectPageIn(fresh, 'en');
  // The first is a plain page, and the second opens the tutor.
  for (const url of shared) {
    await fresh.goto(url);
    await expect(fresh.getByRole('heading', { name: /^Chi vince in caso/ })).toBeVisible();
    await expect(fresh.locator('html')).toHaveAttribute('lang', 'it');
  }
});

test('a language that cannot be fetched is named, and the tutor works on', async ({
  page,
  site,
}) => {
  const alert = page.getByRole('alert');
  await page.route('**/*.de-*.js', (route) => route.abort());
  await page.goto(`${site.url}#/roll`);
  await tapDice(page, [6, 4, 1], []);
  await pick(page, 'Deutsch');
  await expect(alert).toContainText('We could not load the tutor in German.');
  await tapDice(page, [], [6]);
  await page.reload();
  await expect(alert).toContainText('We could not load the tutor in German.');
  await expect(page.locator('html')).toHaveAttribute('lang', TAGS.en);
  await tapDice(page, [], [2]);

  await page.unrouteAll();
  await press(page, 'Try again');
  await expect(germanVerdict(page)).toHaveText(SPLIT);
  await expect(alert).toHaveCount(0);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const inLanguage = (pattern, { requests }) =>
    requests.filter((path) => new RegExp(`[./-](${pattern})[./-]`).test(path));

  test('an English visit requests no German or Italian file', async ({ page, site }) => {
    await visit(page, site.url);
    await page.getByRole('searchbox').fill('who wins a tie');
    await expectPageIn(page, 'en');
    // Only the worker has had a reason to ask for this.
    expect(site.requests).toContainEqual(expect.stringContaining('LearnScreen'));
    expect(inLanguage('de|it', site)).toEqual([]);

    await page.goto(`${site.url}#/?lang=de`);
    await expectPageIn(page, 'de');
    expect(inLanguage('de', site)).not.toEqual([]);
  });

  test('German, once chosen, works offline, and still does after an update', async ({
    page,
  }, testInfo) => {
    const folder = testInfo.outputPath('site');
    await cp(SITE_DIR, folder, { recursive: true });
    const site = await serve(folder);

    async function expectGermanOffline() {
      await site.stop();
      await page.goto('about:blank');
      await page.goto(site.url);
      for (const [tab, words] of Object.entries({
        Lernen: 'So geht ein Kampf',
        Zug: 'Wie viele Gebiete hast du?',
        Regeln: 'Die Risiko-Regeln',
      })) {
        await press(page, tab);
        await expect(page.getByText(words).first()).toBeVisible();
      }
      await askInGerman(page);
      await expect(page.getByRole('alert')).toHaveCount(0);
    }

    await visit(page, site.url);
    await pick(page, 'Deutsch');
    await expect.poll(() => page.evaluate(uncachedGerman)).toEqual([]);
    await expectGermanOffline();

    // Every file has a new name, so nothing that was opened before is of use.
    await deployAnew(folder);
    await site.resume();
    await page.goto(site.url);
    await button(page, 'Update laden').click({ timeout: 30_000 });
    await expect(page.locator('html')).toHaveAttribute('data-version', 'new');
    await expectGermanOffline();
  });

  /** Runs in the page: the German files that the worker lists and has yet to store. */
  async function uncachedGerman() {
    const listed = (await (await fetch('sw.js')).text()).match(/embed\/[\w-]+\.de[.-][\w.-]+/g);
    const stored = await Promise.all(listed.map((file) => caches.match(file)));
    return listed.filter((_, at) => !stored[at]);
  }
});

for (const script of ['src="embed.js"', 'type="module" src="embed.module.js"']) {
  test.describe(`the element, from ${script}`, () => {
    async function paste(page, site, lang, body) {
      site.pages['/any/folder/host.html'] = pageWith(`${body}<script ${script}></script>`).replace(
        'lang="en"',
        `lang="${lang}"`,
      );
      await page.goto(`${site.url}host.html`);
      return page.locator('risk-tutor').all();
    }

    test('follows its own language or else its page’s, and leaves the page’s alone', async ({
      page,
      site,
    }) => {
      const widgets = await paste(
        page,
        site,
        'de-CH',
        `<risk-tutor></risk-tutor><risk-tutor rule="ties" lang="it"></risk-tutor>
        <risk-tutor rule="ties" lang="fr"></risk-tutor>`,
      );
      for (const [at, language] of ['de', 'it', 'en'].entries()) {
        await widgets[at].evaluate((element) => element.scrollIntoView());
        await expectTies(widgets[at], language);
      }
      await askInGerman(widgets[0]);
      await pick(widgets[0], 'English');
      await expect(link(widgets[0], 'Rules')).toBeVisible();
      await expectTies(widgets[1], 'it');
      await expect(page.locator('html')).toHaveAttribute('lang', 'de-CH');
    });

    test('has its language before and after a tap', async ({ page, site }) => {
      const drawn = 'rule="ties" layout="board" loading="tap"';
      const [german, italian, asking] = await paste(
        page,
        site,
        'de',
        `<risk-tutor ${drawn}></risk-tutor><risk-tutor ${drawn} lang="it"></risk-tutor>
        <risk-tutor view="ask" loading="tap"></risk-tutor>`,
      );
      await press(german, /Angreifer verliert 2 Einheiten.*Warum\? Tippe hier/);
      await expect(german.getByText(/^Schritt 5\./).first()).toBeVisible();
      await press(italian, /L’attaccante perde 2 armate.*Tocca e scopri perché/);
      await expect(italian.getByText(/^Passo 5\./).first()).toBeVisible();
      await asking.scrollIntoViewIfNeeded();
      await press(asking, 'Hier probieren');
      await askInGerman(asking);
      await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    });
  });
}

test('a frame’s document has the language that it shows', async ({ page, site }) => {
  await page.goto(`${site.url}frame.html?lang=de`);
  await expectPageIn(page, 'de');
  await pick(page, 'Italiano');
  await expectPageIn(page, 'it');
});

test('a German plain page has its picture, its translations and a way into the tutor', async ({
  page,
  site,
  request,
}) => {
  await page.goto(`${site.url}de/rules/ties.html`);
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  const alternates = await page
    .locator('link[rel=alternate]')
    .evaluateAll((all) => Object.fromEntries(all.map((it) => [it.hreflang, it.href])));
  expect(alternates).toEqual({
    en: `${site.url}rules/ties.html`,
    de: `${site.url}de/rules/ties.html`,
    it: `${site.url}it/rules/ties.html`,
    'x-default': `${site.url}rules/ties.html`,
  });
  const picture = page.getByRole('img', { name: /Angreifer verliert 2 Einheiten/ });
  const source = await picture.evaluate((it) => it.decode().then(() => it.src));
  expect(await (await request.get(source)).text()).toContain('Angreifer verliert 2 Einheiten');

  await press(page, 'Schritt für Schritt abspielen');
  await expect(page.locator('.caption')).toContainText('Schritt 5');
  await expectPageIn(page, 'de');
});

test.describe('in German at 320 by 640', () => {
  test.use({ locale: 'de', viewport: { width: 320, height: 640 } });
  test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

  async function expectToFit(page) {
    await expect(page.locator('.shell-main :is(h2, .caption)').first()).toBeAttached();
    await expect(page.getByText('Lädt…')).toHaveCount(0);
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    await atRest(page);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, page.url()).toBeLessThanOrEqual(320);
    expect.soft(await axeViolations(page), page.url()).toEqual([]);
  }

  test('the keys are in view, before and after a verdict', async ({ page, site }) => {
    const controls = [button(page, /^Eine \d für den/), page.locator('.table-actions > *')];
    await page.goto(`${site.url}#/battle?attacker=10&defender=7`);
    await expectInView(...controls);
    for (const face of [6, 4, 1]) await germanKey(page, 'Angreifer', face).click();
    for (const face of [6, 2]) await germanKey(page, 'Verteidiger', face).click();
    await expect(germanVerdict(page)).toHaveText(SPLIT);
    await expectInView(germanVerdict(page), ...controls);
    await expectToFit(page);
  });

  for (const hashes of [
    ['#/', '#/steps?frame=5', '#/battle/odds?attacker=20&defender=5-3', '#/turn', '#/setup'],
    ['#/learn', '#/learn/ties', '#/rules', '#/rules/ties', '#/ask?q=wie+viele+würfel'],
  ]) {
    test(`${hashes.join(', ')} fit, and pass axe`, async ({ page, site }) => {
      for (const hash of hashes) {
        await page.goto('about:blank');
        await page.goto(site.url + hash);
        await expectToFit(page);
      }
    });
  }
});
