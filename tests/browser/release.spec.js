// What the releases promised to links, host pages and returning readers, whatever the layout.
import { LESSONS, RULINGS } from '../release/ids.js';
import { SNIPPETS } from '../release/snippets.js';
import TABS from '../release/stored.json' with { type: 'json' };
import LATER_TABS from '../release/stored-71e685c.json' with { type: 'json' };
import { test } from './embed-host.js';
import { button, expect, press, tapDice, verdict } from './fixtures.js';

const SPLIT = 'Attacker loses 1 army. Defender loses 1 army.';
const ROLL = 'attacker=6-4-1&defender=6-2';
const CHANGED = 'attacker=3-2-1&defender=5-4&options=commander&changes=';
const BATTLE = 'attacker=10&defender=7';

/** An id still opens the same ruling, but these are now headed by other words. */
const QUESTIONS = {
  ...RULINGS,
  pieces: 'What are the pieces worth, and do the large ones fight better?',
  continents: 'What is a continent worth, and what is in it?',
};

const rules = (text) => (scope) => expect(verdict(scope).first()).toHaveText(text);
const shows = (text) => (scope) =>
  expect(scope.getByText(text).filter({ visible: true }).first()).toBeVisible();
const asks = (id) => (scope) =>
  expect(scope.getByRole('heading', { name: QUESTIONS[id] }).first()).toBeVisible();
const refuses = (text) => (scope) => expect(scope.getByRole('alert')).toContainText(text);
const answers = (text) => (scope) =>
  expect(scope.getByRole('status', { name: 'Answer' })).toContainText(text);
const after = (name, check) => (scope) => press(scope, name).then(() => check(scope));
const hasKeypad = (scope) => expect(button(scope, 'Add attacker die 6')).toBeVisible();

/** For a screen with no lasting words of its own: it has something to read and to do, besides the shell's, and objects to nothing. */
async function opens(scope) {
  const screen = scope.locator('.shell-main').first();
  await expect(screen.getByRole('heading').first()).toBeAttached();
  await expect(screen.getByRole('button').or(screen.getByRole('link')).first()).toBeVisible();
  await expect(screen).toHaveText(/(\S+\s+){8}/);
  await expect(screen.getByText('Loading…')).toHaveCount(0);
  await expect(scope.getByRole('alert')).toHaveCount(0);
}

/** A fresh load each time, so that the screen before cannot pass for this one. */
async function visit(page, url) {
  await page.goto('about:blank');
  await page.goto(url);
}

const LINKS = new Map([
  ['', opens],
  ['#/roll', hasKeypad],
  [`#/roll?${ROLL}`, rules(SPLIT)],
  [`#/roll?${ROLL}&armies=3-3`, shows('at most 2 dice')],
  [`#/roll?${ROLL}&variant=zombies`, rules('Defender loses 2 armies.')],
  ['#/roll?attacker=3&defender=3', rules('Attacker loses 1 army.')],
  [`#/roll?${CHANGED}commander.1.6`, rules(SPLIT)],
  [`#/roll?${CHANGED}commander-used,commander.1.6`, rules('Attacker loses 2 armies.')],
  [`#/battle?${BATTLE}`, shows('72.6%')],
  [`#/battle?${BATTLE}&stop-at=3`, shows('63.7%')],
  ['#/', shows('Ties go to the defender.')],
  ['#/steps', shows('Alice announces 3 dice')],
  ['#/steps?frame=5', shows('Step 5')],
  ['#/roll/why?attacker=6&defender=6&frame=99', rules('Attacker loses 1 army.')],
  [
    '#/roll/more?attacker=6&defender=6',
    after('Special battles and expert options', shows('Commander')),
  ],
  ['#/roll/dispute?attacker=6&defender=6&claim=0-1', shows('That claim is wrong')],
  ['#/roll?attacker=6-4&defender=6&unsettled=1', shows('Settle 2 against 1')],
  ['#/battle?attacker=14&defender=3-2-4', shows('76.2%')],
  ['#/rules/topic/cards', shows(RULINGS['card-sets'])],
  ['#/rules/reference', shows('Quick reference')],
  ['#/ask?q=6+5+vs+4+3&swap=1', rules('Attacker loses 2 armies.')],
  ['#/embed/rules/ties', asks('ties')],
  ['rules/ties.html', asks('ties')],
  ['rules/index.html', shows(RULINGS.ties)],
  ['#/rules', opens],
  ['#/rules/ties', asks('ties')],
  ['#/learn', opens],
  ['#/learn/ties', opens],
  ['#/learn/no-such-lesson', refuses('no-such-lesson')],
  ['#/ask?q=who+wins+a+tie', shows(RULINGS.ties)],
  ['#/ask?q=6+4+1+vs+6+2', rules(SPLIT)],
  ['#/embed', opens],
  ['faq.html#ties', asks('ties')],
  [`frame.html?view=battle&${BATTLE}&stop-at=3&variant=risiko&theme=dark`, shows('30.3%')],
  ['#/battle', hasKeypad],
  [`#/battle/odds?${BATTLE}`, shows('for 80%')],
  ['#/battle?attacker=2&defender=2&dice=-1', shows('17.4%')],
  ['#/battle/log', shows('No dice have been rolled yet')],
  ['#/battle/end', shows('Next turn')],
  ['#/turn', shows(/^Trade a set/)],
  ['#/turn/end', shows('Next turn')],
  ['#/roll?attacker=6-6-6&defender=1-1-1&box=risiko', rules('Defender loses 3 armies.')],
  ['#/rules/fortifying-distance?box=us-1993', shows(/neighbor/)],
  ['#/rules/fortifying-distance?box=current', shows(/chain/)],
  ['#/rules/fortifying-distance?box=germany-2004', shows(/chain/)],
  ['#/rules/ties?play=1', shows('Step 5')],
  ['#/ask?q=3v2&reading=2', shows('36.3%')],
  ['#/ask?q=8+territories&box=risiko', answers('2 armies')],
  ['#/ask?q=14+territories+and+Australia', answers('6 armies')],
]);

const ATTRIBUTES = new Map([
  ['', opens],
  ['view="roll" rule="ties"', hasKeypad],
  ['view="home"', shows('Ties go to the defender.')],
  ['view="steps"', shows('Alice announces 3 dice')],
  ['view="battle"', hasKeypad],
  ['view="battle" attacker="14" defender="3-2-4"', shows('76.2%')],
  ['attacker="6-4-1" defender="6-2" layout="board"', rules(SPLIT)],
  ['attacker="6-4-1" defender="6-2" layout="board" loading="tap"', shows('Defender loses 1 army.')],
  ['rule="ties" heading="none"', shows(/tie.* the defender/i)],
  ['view="learn"', opens],
  ['view="rules"', opens],
  ['view="battle" attacker="10" defender="7"', shows('72.6%')],
  ['view="ask" q="who wins a tie"', shows(RULINGS.ties)],
  ['q="6 4 1 vs 6 2" theme="auto" other="ignored"', rules(SPLIT)],
  ['attacker="6-4-1" defender="6-2" armies="3-3"', shows('at most 2 dice')],
  ['lesson="no-such-lesson"', refuses('no-such-lesson')],
  ['theme="blue"', refuses('blue')],
  ['view="turn"', shows(/^Trade a set/)],
  ['rule="reference"', shows('Quick reference')],
  ['rule="topic/cards"', shows(RULINGS['card-sets'])],
  ['lesson="south-america"', opens],
  ['attacker="6-6-6" defender="1-1-1" box="risiko"', rules('Defender loses 3 armies.')],
  ['q="8 territories" variant="risiko"', answers('2 armies')],
]);

test.describe('as released', () => {
  test('links open what they opened', async ({ page, site }) => {
    for (const [link, check] of LINKS) {
      await test.step(link || 'the bare address', async () => {
        await visit(page, site.url + link);
        await check(page);
      });
    }
  });

  test('every ruling keeps its id', async ({ page, site }) => {
    for (const id of Object.keys(RULINGS)) {
      await page.goto(`${site.url}#/rules/${id}`);
      await asks(id)(page);
      await opens(page);
    }
  });

  test('every lesson keeps its id', async ({ page, site }) => {
    for (const id of [...LESSONS, 'check', 'practice']) {
      await page.goto(`${site.url}#/learn/no-such-lesson`);
      await refuses('no-such-lesson')(page);
      await page.goto(`${site.url}#/learn/${id}`);
      await test.step(id, () => opens(page));
    }
  });

  test('attributes show what they showed', async ({ page, host }) => {
    for (const [attributes, check] of ATTRIBUTES) {
      await test.step(`<risk-tutor ${attributes}>`, async () => {
        await host.embed(`<risk-tutor ${attributes}></risk-tutor>`);
        await check(page.locator('risk-tutor'));
      });
    }
  });

  test('shared links lead to `site`, and an empty one hides Share', async ({
    page,
    host,
    site,
  }) => {
    await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
    for (const [attribute, folder] of [
      ['', site.url],
      ['site="/risk/"', `${host.origin}/risk/`],
    ]) {
      await host.embed(`<risk-tutor rule="ties" ${attribute}></risk-tutor>`);
      await button(page, /^Share/)
        .first()
        .click();
      await expect.poll(() => page.evaluate('window.shared')).toBe(`${folder}#/rules/ties`);
    }
    await page.locator('risk-tutor').evaluate((element) => element.setAttribute('site', ''));
    await expect(button(page, /^Share/)).toHaveCount(0);
  });

  test('`verdict` fires for a roll in a battle, and not on load', async ({ page, host }) => {
    await host.embed(
      '<risk-tutor view="battle" attacker="10" defender="7"></risk-tutor>',
      `<script>heard = []; addEventListener('verdict', ({ detail }) => heard.push(detail))</script>`,
    );
    await shows('72.6%')(page);
    await tapDice(page, [6, 4, 1], [6, 2]);
    await expect
      .poll(() => page.evaluate('heard'))
      .toMatchObject([{ losses: { attacker: 1, defender: 1 } }]);
  });

  test('each custom property reaches the widget', async ({ page, host }) => {
    const colors = ['background', 'surface', 'text', 'table', 'accent', 'attacker', 'defender'];
    const values = [
      ...colors.map((name, index) => [name, `rgb(1, 2, ${index})`]),
      ['font', 'HostBody'],
      ['heading-font', 'HostHeading'],
    ];
    const style = values.map(([name, value]) => `--risk-tutor-${name}:${value}`).join(';');
    await host.embed(`<risk-tutor attacker="6-4-1" defender="6-2" style="${style}"></risk-tutor>`);
    await rules(SPLIT)(page);
    for (const [name, value] of values) {
      await expect.poll(() => stylesIn(page), { message: name }).toContain(value);
    }
  });

  const PROMISES = {
    element: asks('ties'),
    async attributes(page) {
      const checks = [rules(SPLIT), rules('Defender loses 2 armies.'), shows('30.3%'), opens];
      for (const [index, check] of checks.entries()) {
        const widget = page.locator('risk-tutor').nth(index);
        await widget.evaluate((element) => element.scrollIntoView());
        await check(widget);
      }
    },
    async event(page) {
      await tapDice(page, [6, 5, 1], [4, 3]);
      await expect(page.locator('#losses')).toHaveText('0 and 2');
    },
    async colors(page) {
      await asks('pairing')(page);
      await expect.poll(() => stylesIn(page)).toContain('Verdana');
    },
    async iframe(page) {
      await rules(SPLIT)(page.frameLocator('iframe'));
      await expect(page.locator('iframe')).toHaveAttribute('height', /^(?!900$)\d+$/);
    },
    async light(page) {
      await button(page, /Attacker loses 2 armies/).click();
      await shows('Step 5')(page);
    },
    frames: (page) => PROMISES.iframe(page),
  };

  for (const [name, snippet] of Object.entries(SNIPPETS)) {
    test(`the ${name} snippet works`, async ({ page, host, site }) => {
      await host.paste(snippet.replaceAll('https://example.com/risk/', site.url));
      await PROMISES[name](page);
      await expect(page.getByRole('alert')).toHaveCount(0);
    });
  }

  const STORED = [
    {
      format: 'choice',
      text: '{"version":1,"data":{"variant":"risiko","options":["commander"]}}',
      link: '',
      check: (page) =>
        expect(
          page.locator('a[href*="variant=risiko"][href*="options=commander"]').first(),
        ).toBeAttached(),
    },
    {
      format: 'battle',
      text: '{"version":1,"data":{"start":{"attacker":10,"defender":7},"variant":"classic","rounds":[{"attacker":[6,4,1],"defender":[6,2]}],"stopAt":1,"calledOff":false,"movedIn":null}}',
      link: '#/battle',
      check: shows('73.0%'),
    },
    {
      format: 'battle',
      text: '{"version":1,"data":{"start":{"attacker":12,"defender":9},"variant":"capital","rounds":[{"attacker":[6,4,1],"defender":[6,2,1]},{"attacker":[2,1,5],"defender":[4,3],"changes":[{"option":"commander","index":1,"face":6}]}],"stopAt":3,"calledOff":false,"movedIn":null}}',
      link: '#/battle?variant=capital&stop-at=3',
      check: shows('40.5%'),
    },
    {
      format: 'progress',
      text: '{"version":1,"data":{"finished":["first-roll","ties"],"doubts":{"add-the-dice":2},"check":{"right":8,"asked":10}}}',
      link: '#/learn',
      check: (page) => Promise.all([shows(/\b2 of \d+/)(page), shows('8 of 10')(page)]),
    },
    {
      format: 'progress',
      text: '{"version":2,"data":{"finished":["first-roll","ties","pairing"],"stars":{"ties":3},"doubts":{},"check":null}}',
      link: '#/learn?',
      check: shows(/\b3 of \d+/),
    },
  ];

  for (const { format, text, link, check } of STORED) {
    test(`a stored ${format} opens at “${link}”`, async ({ page, site }) => {
      await page.addInitScript(
        (entry) => localStorage.setItem(...entry),
        [`risk-dice-tutor:${format}`, text],
      );
      await page.goto(site.url + link);
      await check(page);
    });
  }

  /** Reloads a tab that a release left, with all that it had stored, on the day that it did. */
  async function reopen(page, site, { link, ...stored }) {
    await page.clock.setFixedTime(new Date('2026-12-30T07:00Z'));
    await page.addInitScript(({ local, session }) => {
      if (localStorage.length + sessionStorage.length > 0) return;
      Object.assign(localStorage, local);
      Object.assign(sessionStorage, session);
    }, stored);
    await page.goto(site.url + link);
  }

  test('a stored turn goes on, with its half-entered roll', async ({ page, site }) => {
    await reopen(page, site, TABS.turn);
    await tapDice(page, [1], [2]);
    await rules('Defender loses 2 armies.')(page);
    await shows('93.0%')(page);
  });

  test('a stored half-entered roll goes on', async ({ page, site }) => {
    await reopen(page, site, TABS.roll);
    await tapDice(page, [1], [2]);
    await rules(SPLIT)(page);
  });

  test('a stored game goes on, with its roll, its capture, its sum and its sets', async ({
    page,
    site,
  }) => {
    await reopen(page, site, LATER_TABS.game);
    await tapDice(page, [1], [2]);
    await rules('Defender loses 2 armies.')(page);
    await shows('93.0%')(page);
    await expect(button(page, 'Your box: 1993')).toBeVisible();
    await press(page, 'Turn', 'Armies');
    // 14 territories, Australia, the second set, and a card that shows the player's territory.
    await answers('14 armies')(page);
    await press(page, 'Card');
    await shows(/^Take one card\.$/)(page);
  });

  test('a stored roll from a link keeps its mended die, and the turn behind it', async ({
    page,
    site,
  }) => {
    await reopen(page, site, LATER_TABS.linkedRoll);
    await rules(SPLIT)(page);
    await press(page, 'Battle');
    await rules('Attacker loses 2 armies. Defender loses 1 army.')(page);
  });

  test('a stored battle from a link goes on, with its limit', async ({ page, site }) => {
    await reopen(page, site, LATER_TABS.linkedBattle);
    await tapDice(page, [1], [2]);
    await rules(SPLIT)(page);
    await shows(/stop.* at 3/i)(page);
  });

  test('a stored tool keeps its entries', async ({ page, site }) => {
    await reopen(page, site, LATER_TABS.tool);
    await answers('8 armies')(page);
  });

  test('each part can be styled', async ({ page, host }) => {
    const parts = ['board', 'verdict', 'callout'];
    await host.embed(
      '<risk-tutor attacker="6-4-1" defender="6-2"></risk-tutor>',
      `<style>${parts.map((part, at) => `risk-tutor::part(${part}){color:rgb(3, 2, ${at})}`).join('')}</style>`,
    );
    await rules(SPLIT)(page);
    for (const at of parts.keys()) {
      await expect.poll(() => stylesIn(page)).toContain(`rgb(3, 2, ${at})`);
    }
  });
});

/** Every color and font in use in the page's widget. */
function stylesIn(page) {
  return page.locator('risk-tutor').evaluate(({ shadowRoot }) => {
    const styles = [...shadowRoot.querySelectorAll('*')].map((it) => getComputedStyle(it));
    const names = ['color', 'background', 'border-color', 'box-shadow', 'fill', 'font-family'];
    return [
      ...new Set(styles.flatMap((it) => names.map((name) => it.getPropertyValue(name)))),
    ].join();
  });
}
