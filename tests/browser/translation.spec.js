import { expect, glance, press, tapDice, test } from './fixtures.js';

/** As browsers translate: each text node, new ones too, gives way to two nested `<font>` elements. */
function translate() {
  function pass() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(
      (it) => !it.parentElement.closest('font, script, style, textarea'),
    )) {
      const [outer, inner] = [document.createElement('font'), document.createElement('font')];
      inner.append(node.data);
      outer.append(inner);
      node.replaceWith(outer);
    }
  }
  addEventListener('DOMContentLoaded', () =>
    new MutationObserver(pass).observe(document.body, { childList: true, subtree: true }),
  );
}

const type = (page, label, text) => page.getByLabel(label, { exact: true }).fill(text);
const search = (text) => (page) => type(page, 'Ask a rule or type a roll', text);
const tap = (name) => (page) => press(page, name);
const dice = (attacker, defender) => (page) => tapDice(page, attacker, defender);
const variant = (id) => (page) => page.getByRole('combobox').first().selectOption(id);
const answer = (page) => page.locator('.answer-tile').first().click();

const USES = {
  '': [variant('zombies'), tap('Watch the six steps'), ...Array(7).fill(tap('Next step'))],
  '#/roll': [
    dice([6, 4, 1], [6, 2]),
    dice([2], [5]),
    tap('Settle 1 against 1'),
    tap('Undo'),
    dice([6, 6], [1]),
    tap('More'),
    (page) => type(page, 'Attacker’s armies', '2'),
  ],
  '#/roll/dispute?attacker=6-5&defender=6-4&claim=0-2': [
    variant('zombies'),
    variant('legacy-bunker'),
  ],
  '#/battle?attacker=6&defender=3': [
    (page) => type(page, 'Defender’s armies', '4'),
    dice([6, 6, 6], [1, 1]),
    dice([6, 6, 6], [1, 1]),
    tap('Undo'),
  ],
  '#/learn/first-roll': [answer, tap(/^(Next|Try another)/)],
  '#/rules': [variant('risiko')],
  '#/rules/ties': [variant('zombies')],
  '#/ask?q=tie': [
    search('6 5 vs 4'),
    search('10 armies vs 7'),
    search('12 armies vs 7'),
    search('how many dice'),
    search('pizza'),
  ],
  '#/embed': [variant('risiko')],
};

for (const [hash, uses] of Object.entries(USES)) {
  test(`${hash || 'home'} reads the same when translated, however it is used`, async ({
    page,
    browser,
    site,
  }) => {
    const plain = await browser.newPage({ viewport: page.viewportSize() });
    await page.addInitScript(translate);
    const both = (use) => Promise.all([page, plain].map(use));
    await both((each) =>
      each.addInitScript(() => {
        // The same questions in both.
        crypto.getRandomValues = (draws) => draws.map((_, at) => (at + 1) * 2654435761);
      }),
    );
    await both((each) => each.goto(site.url + hash));
    for (const use of uses) {
      await both(use);
      await glance();
      await expect(async () => {
        const [translated, original] = await both((each) =>
          each.locator('.tutor').first().textContent(),
        );
        expect(translated).toBe(original);
      }).toPass();
    }
    expect(await page.locator('font').count()).toBeGreaterThan(10);
    await plain.close();
  });
}
